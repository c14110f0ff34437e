// What requests are put to: functions, a class, or a round trip.

package driver

import "reflect"

// A subject writes the value of the reply.
type subject func(request []any, timer *clock, out *writer)

// A Function is one of the solution's.
type Function struct {
	// For a method it takes the object first.
	Call     any
	IsMethod bool
	// What makes the object of a method. Without it the object is a zero value.
	Constructor any
}

func bind(offered map[string]any, functions []Function) subject {
	if class, ok := offered["class"].(map[string]any); ok {
		return bindClass(class, functions)
	}
	if trip, ok := offered["round_trip"].(map[string]any); ok {
		return bindRoundTrip(trip, functions)
	}
	var calls []*call
	for index, json := range offered["functions"].([]any) {
		calls = append(calls, newCall(functions[index], readSignature(json), nil))
	}
	return func(request []any, timer *clock, out *writer) {
		calls[request[0].(int64)].answerAlone(request[1:], timer, out)
	}
}

func bindClass(class map[string]any, functions []Function) subject {
	var method *call
	methods := map[any]*call{}
	for index, json := range class["methods"].([]any) {
		described := readSignature(json)
		method = newCall(functions[index], described, readParams(class["params"]))
		methods[described.name] = method
	}
	return func(request []any, timer *clock, out *writer) {
		names, arguments := request[1].([]any), request[2].([]any)
		object := method.newObject(arguments[0].([]any), timer)
		out.add("[null")
		for index := 1; index < len(names); index++ {
			out.add(",")
			methods[names[index]].answer(object, arguments[index].([]any), timer, out)
		}
		out.add("]")
	}
}

func bindRoundTrip(trip map[string]any, functions []Function) subject {
	kind := trip["param"].(map[string]any)["type"].(string)
	encode := newCall(functions[0], unary(trip["encode"], kind, "string"), nil)
	decode := newCall(functions[1], unary(trip["decode"], "string", kind), nil)
	return func(request []any, timer *clock, out *writer) {
		switch given := request[1:]; request[0].(int64) {
		case 1:
			encode.answerAlone(given, timer, out)
		case 2:
			decode.answerAlone(given, timer, out)
		default:
			encoded := encode.invoke(encode.newObject(nil, timer), encode.arguments(given), timer)[0]
			if encoded.Kind() != reflect.String {
				panic(invalid("no string from `" + encode.name + "`"))
			}
			decode.answerAlone([]any{encoded.String()}, timer, out)
		}
	}
}
