// Writes what a solution really returned as JSON, or panics with invalid. The kata's type is only a guide.

package driver

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"unicode/utf8"
)

const (
	maxDepth = 64
	// Shared subtrees and rows can stand for more text than any answer may have.
	maxLength = 32 << 20
)

type writer struct{ json []byte }

func (w *writer) add(text string) {
	if len(w.json) > maxLength {
		panic(invalid("a value too large to write down"))
	}
	w.json = append(w.json, text...)
}

func (w *writer) integer(number int64) {
	w.json = strconv.AppendInt(w.json, number, 10)
}

func (w *writer) list(length int, item func(index int)) {
	w.add("[")
	for index := range length {
		if index > 0 {
			w.add(",")
		}
		item(index)
	}
	w.add("]")
}

func (w *writer) value(value reflect.Value, kind string) {
	w.nested(value, kind, 0)
}

func (w *writer) nested(value reflect.Value, kind string, depth int) {
	switch own := value.Kind(); {
	case depth > maxDepth:
		panic(invalid("a list that holds itself"))
	case own == reflect.Invalid:
		w.add("null")
	case own == reflect.Interface:
		w.nested(value.Elem(), kind, depth)
	case kind == "char" && own == reflect.Uint8:
		w.text(string([]byte{byte(value.Uint())}))
	case kind == "char" && own == reflect.Int32:
		w.text(string(rune(value.Int())))
	case kind == "uint32" && own == reflect.Int32:
		w.integer(int64(uint32(value.Int())))
	case value.CanInt():
		w.integer(value.Int())
	case value.CanUint():
		w.json = strconv.AppendUint(w.json, value.Uint(), 10)
	case value.CanFloat():
		w.float(value.Float())
	case own == reflect.Bool:
		w.add(strconv.FormatBool(value.Bool()))
	case own == reflect.String:
		w.text(value.String())
	case own != reflect.Slice && own != reflect.Array:
		w.nodes(value, kind)
	case kind == "maze":
		w.maze(value)
	default:
		item := element(kind)
		w.list(value.Len(), func(index int) { w.nested(value.Index(index), item, depth+1) })
	}
}

func (w *writer) float(number float64) {
	if math.IsNaN(number) || math.IsInf(number, 0) {
		panic(invalid(fmt.Sprint(number)))
	}
	// With an exponent, a whole number is still read as a float.
	w.json = strconv.AppendFloat(w.json, number, 'e', -1, 64)
}

func (w *writer) text(text string) {
	if !utf8.ValidString(text) {
		panic(invalid("text that is not UTF-8"))
	}
	w.json = appendText(w.json, text)
}

func (w *writer) tuple(results []reflect.Value, kinds []any) {
	if len(results) != len(kinds) {
		panic(invalid(fmt.Sprintf("%d values in place of %d", len(results), len(kinds))))
	}
	w.list(len(results), func(index int) { w.value(results[index], kinds[index].(string)) })
}

// givenNode writes the place or the value of a node of an argument.
func (w *writer) givenNode(result reflect.Value, kind string, given map[node]int, asPlace bool) {
	c, n := nodesOf(result, kind)
	switch place, isGiven := given[n]; {
	case n == nil && asPlace:
		w.add("-1")
	case n == nil:
		w.add("null")
	case !isGiven:
		panic(invalid("a node that is not one of those it was given"))
	case asPlace:
		w.integer(int64(place))
	default:
		w.integer(c.field(n, 0))
	}
}

func (w *writer) copy(result reflect.Value, kind string, given map[node]int) {
	c, start := nodesOf(result, kind)
	nodes, _ := c.reached(start)
	for _, n := range nodes {
		if _, isGiven := given[n]; isGiven {
			panic(invalid("a copy that shares a node with the original"))
		}
	}
	w.value(result, kind)
}
