// Turns the values of a request into whatever the solution declares for them.

package driver

import (
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"
)

type conversion func(value any, into reflect.Value)

// convertParam passes a hidden list as an object that can be asked about it.
func convertParam(p param, declared reflect.Type) conversion {
	switch {
	case !p.isHidden:
		return convert(p.kind, declared)
	case declared.Kind() == reflect.Pointer:
		return func(_ any, into reflect.Value) { into.Set(reflect.New(declared.Elem())) }
	case declared.Kind() == reflect.Struct:
		return func(any, reflect.Value) {}
	}
	panic(misfit("API", declared))
}

// convert panics with unfit if the declared type cannot hold the kata's.
func convert(kind string, declared reflect.Type) conversion {
	if item := element(kind); item != "" {
		return convertItems(declared, convert(item, itemType(kind, declared)))
	}
	if kind == "maze" {
		return convertMaze(declared)
	}
	if _, isNode := layouts()[kind]; isNode {
		class := classOf(declared, kind)
		return func(value any, into reflect.Value) { class.store(class.build(value.([]any)), into) }
	}
	if scalar := convertScalar(kind, declared); scalar != nil {
		return scalar
	}
	panic(misfit(kind, declared))
}

func convertScalar(kind string, declared reflect.Type) conversion {
	zero, is32Bits := reflect.Zero(declared), kind == "int" || kind == "uint32"
	bits := map[string]int{"int": 32, "uint32": 32, "long": 64}[kind]
	switch {
	case bits > 0 && zero.CanInt() && declared.Bits() >= bits:
		return func(value any, into reflect.Value) { into.SetInt(value.(int64)) }
	case bits > 0 && zero.CanUint() && declared.Bits() >= bits:
		return func(value any, into reflect.Value) { into.SetUint(uint64(value.(int64))) }
	case (is32Bits || kind == "float") && declared.Kind() == reflect.Float64,
		kind == "bool" && declared.Kind() == reflect.Bool:
		return func(value any, into reflect.Value) { into.Set(reflect.ValueOf(value).Convert(declared)) }
	case (kind == "string" || kind == "char") && declared.Kind() == reflect.String:
		return func(value any, into reflect.Value) { into.SetString(value.(string)) }
	case kind == "char" && declared.Kind() == reflect.Int32:
		return func(value any, into reflect.Value) {
			letter, _ := utf8.DecodeRuneInString(value.(string))
			into.SetInt(int64(letter))
		}
	case kind == "char" && declared.Kind() == reflect.Uint8:
		return func(value any, into reflect.Value) {
			if len(value.(string)) > 1 {
				panic(fmt.Sprintf("a byte cannot hold %s; declare a rune for it", value))
			}
			into.SetUint(uint64(value.(string)[0]))
		}
	}
	return nil
}

func convertItems(declared reflect.Type, item conversion) conversion {
	return func(value any, into reflect.Value) {
		values := value.([]any)
		into.Set(reflect.MakeSlice(declared, len(values), len(values)))
		for index, each := range values {
			item(each, into.Index(index))
		}
	}
}

// On the wire a cell is a hexadecimal digit, with n = 1, e = 2, s = 4 and w = 8.
func convertMaze(declared reflect.Type) conversion {
	row := itemType("maze", declared)
	class := classOf(itemType("maze", row), mazeCell)
	rows := convertItems(declared, func(value any, into reflect.Value) {
		digits := value.(string)
		into.Set(reflect.MakeSlice(row, len(digits), len(digits)))
		for x := range digits {
			cell, walls := class.create(), strings.IndexByte(hexDigits, digits[x])
			for side := range class.fields {
				class.setField(cell, side, int64(walls>>side&1))
			}
			class.store(cell, into.Index(x))
		}
	})
	return func(value any, into reflect.Value) { rows(value.(map[string]any)["walls"], into) }
}

func itemType(kind string, declared reflect.Type) reflect.Type {
	if declared.Kind() != reflect.Slice {
		panic(misfit(kind, declared))
	}
	return declared.Elem()
}

func misfit(kind string, declared reflect.Type) unfit {
	return unfit("the kata's " + kind + " cannot be passed as `" + typeName(declared) + "`")
}

func typeName(declared reflect.Type) string {
	return strings.ReplaceAll(declared.String(), "main.", "")
}
