// A function as the kata describes it. Types are the kata's own words, such as list<int[]>.

package driver

import "strings"

type signature struct {
	name    string
	params  []param
	returns choice
	// The parameters whose values follow the result.
	after []any
}

type param struct {
	kind     string
	role     choice
	isHidden bool
}

// A choice is one of the protocol's alternatives: a word, or a word with a detail.
type choice struct {
	word   string
	detail any
}

func readSignature(json any) signature {
	function := json.(map[string]any)
	after, _ := function["after"].([]any)
	return signature{function["name"].(string), readParams(function["params"]), readChoice(function["returns"]), after}
}

func readParams(json any) (params []param) {
	for _, each := range json.([]any) {
		members := each.(map[string]any)
		params = append(params, param{members["type"].(string), readChoice(members["role"]), members["api"] != nil})
	}
	return params
}

func readChoice(json any) choice {
	members, _ := json.(map[string]any)
	for word, detail := range members {
		return choice{word, detail}
	}
	word, _ := json.(string)
	return choice{word: word}
}

func unary(name any, takes, gives string) signature {
	return signature{name: name.(string), params: []param{{kind: takes}}, returns: choice{"value", gives}}
}

func (p param) isPassed() bool {
	return p.kind != "directions" && p.role.word != "link" && !(p.isHidden && p.kind == "int")
}

// element gives the type of the items of an array or a list, or "" for any other type.
func element(kind string) string {
	if item, ok := strings.CutSuffix(kind, "[]"); ok {
		return item
	}
	if item, ok := strings.CutPrefix(kind, "list<"); ok {
		return item[:len(item)-1]
	}
	return ""
}
