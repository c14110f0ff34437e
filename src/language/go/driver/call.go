// Joins a function of the solution to the kata's signature for it.

package driver

import (
	"fmt"
	"reflect"
)

type call struct {
	signature
	function reflect.Value
	// One for each parameter of the kata; nil for one that is not passed.
	declared    []reflect.Type
	conversions []conversion
	// For a method, the pointer type of its object, and what makes that if anything does.
	receiver    reflect.Type
	constructor *call
}

// newCall panics with unfit if the function cannot be called so.
func newCall(function Function, described signature, constructorParams []param) *call {
	c := &call{signature: described, function: reflect.ValueOf(function.Call)}
	own, next, passed := c.function.Type(), 0, 0
	if function.IsMethod {
		c.receiver, next = own.In(0), 1
	}
	if function.Constructor != nil {
		making := signature{name: "Constructor", params: constructorParams, returns: choice{word: "value"}}
		c.constructor = newCall(Function{Call: function.Constructor}, making, nil)
	}
	for _, each := range c.params {
		if each.isPassed() {
			passed++
		}
	}
	takes := own.NumIn() - next
	if takes != passed && !(own.IsVariadic() && takes == passed+1) {
		noun := map[bool]string{true: "parameter", false: "parameters"}[takes == 1]
		panic(unfit(fmt.Sprintf("`%s` takes %d %s, but the kata passes %d", c.name, takes, noun, passed)))
	}
	if own.NumOut() == 0 && c.returns.word != "nothing" && c.returns.word != "argument" {
		panic(unfit("`" + c.name + "` returns nothing"))
	}
	c.declared, c.conversions = make([]reflect.Type, len(c.params)), make([]conversion, len(c.params))
	for index, each := range c.params {
		if each.isPassed() {
			c.declared[index], c.conversions[index] = own.In(next), convertParam(each, own.In(next))
			next++
		}
	}
	return c
}

// newObject gives what a method is called on.
func (c *call) newObject(values []any, timer *clock) reflect.Value {
	if c.receiver == nil {
		return reflect.Value{}
	}
	object := reflect.New(c.receiver.Elem())
	if c.constructor != nil {
		made := c.constructor.invoke(reflect.Value{}, c.constructor.arguments(values), timer)[0]
		if made.Type() == c.receiver {
			return made
		}
		object.Elem().Set(made)
	}
	return object
}

// answerAlone calls a method on an object of its own.
func (c *call) answerAlone(values []any, timer *clock, out *writer) {
	c.answer(c.newObject(nil, timer), values, timer, out)
}

func (c *call) answer(object reflect.Value, values []any, timer *clock, out *writer) {
	arguments := c.arguments(values)
	if len(c.after) == 0 {
		c.writeResult(object, arguments, timer, out)
		return
	}
	out.add("[")
	c.writeResult(object, arguments, timer, out)
	for _, place := range c.after {
		out.add(",")
		if each := c.params[place.(int64)]; each.isHidden {
			out.integer(secret.calls)
		} else {
			out.value(arguments[place.(int64)], each.kind)
		}
	}
	out.add("]")
}

func (c *call) writeResult(object reflect.Value, arguments []reflect.Value, timer *clock, out *writer) {
	index, pointsToArgument := c.returns.detail.(int64)
	var given map[node]int
	// Taken before the call, which may unlink them.
	if pointsToArgument && c.returns.word != "argument" && c.returns.word != "prefix_of" {
		class, start := nodesOf(arguments[index], c.params[index].kind)
		_, given = class.reached(start)
	}
	results := c.invoke(object, arguments, timer)
	switch c.returns.word {
	case "value":
		out.value(results[0], c.returns.detail.(string))
	case "tuple":
		out.tuple(results, c.returns.detail.([]any))
	case "argument":
		out.value(arguments[index], c.params[index].kind)
	case "prefix_of":
		out.value(results[0], "int")
	case "node_of", "index_in":
		out.givenNode(results[0], c.params[index].kind, given, c.returns.word == "index_in")
	case "copy_of":
		out.copy(results[0], c.params[index].kind, given)
	default:
		out.add("null")
	}
}

// arguments gives one for each parameter of the kata, passed or not.
func (c *call) arguments(values []any) []reflect.Value {
	arguments := make([]reflect.Value, len(values))
	for index, value := range values {
		each := c.params[index]
		if each.isHidden {
			secret.value, secret.calls = value, 0
		}
		if each.isPassed() {
			arguments[index] = reflect.New(c.declared[index]).Elem()
		}
		switch {
		case each.kind == "directions":
			directions.letters, directions.next = value.(map[string]any)["orders"].(string), 0
		case each.role.word == "link":
			lists := each.role.detail.([]any)
			link(arguments[lists[0].(int64)], arguments[lists[1].(int64)], value.(int64))
		case each.role.word == "node_of":
			class, start := nodesOf(arguments[each.role.detail.(int64)], each.kind)
			class.store(class.holding(start, value.(int64)), arguments[index])
		case each.isPassed():
			c.conversions[index](value, arguments[index])
		}
	}
	return arguments
}

func (c *call) invoke(object reflect.Value, arguments []reflect.Value, timer *clock) []reflect.Value {
	passed := make([]reflect.Value, 0, 1+len(arguments))
	if object.IsValid() {
		passed = append(passed, object)
	}
	for _, argument := range arguments {
		if argument.IsValid() {
			passed = append(passed, argument)
		}
	}
	return timer.call(c.function, passed)
}
