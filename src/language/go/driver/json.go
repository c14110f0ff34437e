// Reads and writes JSON. The standard library's package would make every link and every large request slower.

package driver

import (
	"strconv"
	"unicode/utf8"
)

// A parser reads what the harness wrote, which is valid and has no spaces.
type parser struct {
	text []byte
	at   int
}

// value gives nil, a bool, an int64, a float64, a string, a []any or a map[string]any.
func (p *parser) value() any {
	switch p.text[p.at] {
	case '"':
		return p.string()
	case '[':
		items := []any{}
		for p.continues(']') {
			items = append(items, p.value())
		}
		return items
	case '{':
		members := map[string]any{}
		for p.continues('}') {
			name := p.string()
			p.at++
			members[name] = p.value()
		}
		return members
	}
	return p.word()
}

// continues steps past an opening bracket or a comma, or else past the end.
func (p *parser) continues(end byte) bool {
	if p.text[p.at] != end {
		p.at++
	}
	if p.text[p.at] != end {
		return true
	}
	p.at++
	return false
}

func (p *parser) word() any {
	start := p.at
	for p.text[p.at] != ',' && p.text[p.at] != ']' && p.text[p.at] != '}' {
		p.at++
	}
	switch word := string(p.text[start:p.at]); word {
	case "null":
		return nil
	case "true", "false":
		return word == "true"
	default:
		if whole, err := strconv.ParseInt(word, 10, 64); err == nil {
			return whole
		}
		number, _ := strconv.ParseFloat(word, 64)
		return number
	}
}

// The harness uses only escapes that Go has too.
func (p *parser) string() string {
	start := p.at
	for p.at++; p.text[p.at] != '"'; p.at++ {
		if p.text[p.at] == '\\' {
			p.at++
		}
	}
	p.at++
	text, _ := strconv.Unquote(string(p.text[start:p.at]))
	return text
}

// appendText writes U+FFFD for bytes that are not UTF-8.
func appendText(json []byte, text string) []byte {
	json = append(json, '"')
	for _, letter := range text {
		switch {
		case letter == '"' || letter == '\\':
			json = append(json, '\\', byte(letter))
		case letter < ' ':
			json = append(json, '\\', 'u', '0', '0', hexDigits[letter>>4], hexDigits[letter&15])
		default:
			json = utf8.AppendRune(json, letter)
		}
	}
	return append(json, '"')
}

const hexDigits = "0123456789abcdef"
