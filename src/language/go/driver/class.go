// Reaches a node by the names of its fields, so that a solution's own type serves like the supplied one.

package driver

import (
	"reflect"
	"strings"
	"sync"
	"unsafe"
)

// A node points to a struct of some class. Its fields may be private, so they are reached by their offsets.
type node = unsafe.Pointer

type class struct {
	kind   string
	object reflect.Type
	fields []reflect.StructField
	links  []reflect.StructField
	// Whether the only link is a slice of nodes.
	isList bool
}

type layout struct {
	fields, links []any
	isList        bool
}

const mazeCell = "MazeCell"

// layouts gives those of the kata's types, by their names.
var layouts = sync.OnceValue(func() map[string]layout {
	all := map[string]layout{
		"ListNode":  {[]any{"val"}, []any{"next"}, false},
		"TreeNode":  {[]any{"val"}, []any{"left", "right"}, false},
		"GraphNode": {[]any{"val"}, []any{"neighbors"}, true},
		mazeCell:    {[]any{"n", "e", "s", "w"}, nil, false},
	}
	for kind, json := range hello["records"].(map[string]any) {
		record := json.(map[string]any)
		all[kind] = layout{record["fields"].([]any), record["links"].([]any), record["is_list"].(bool)}
	}
	return all
})

type classKey struct {
	declared reflect.Type
	kind     string
}

var classes = map[classKey]*class{}

// classOf takes a struct or a pointer to one, and panics with unfit if that cannot stand for the kata's type.
func classOf(declared reflect.Type, kind string) *class {
	if known := classes[classKey{declared, kind}]; known != nil {
		return known
	}
	wanted := layouts()[kind]
	c := &class{kind: kind, object: declared, isList: wanted.isList}
	if declared.Kind() == reflect.Pointer {
		c.object = declared.Elem()
	}
	if c.object.Kind() != reflect.Struct || c.object == declared && len(wanted.links) > 0 {
		panic(misfit(kind, declared))
	}
	link := reflect.PointerTo(c.object)
	for _, name := range wanted.fields {
		c.fields = append(c.fields, c.member(name.(string), func(own reflect.Type) bool {
			return own.Kind() == reflect.Bool || reflect.Zero(own).CanInt()
		}))
	}
	for _, name := range wanted.links {
		c.links = append(c.links, c.member(name.(string), func(own reflect.Type) bool {
			return !c.isList && own == link || c.isList && own.Kind() == reflect.Slice && own.Elem() == link
		}))
	}
	classes[classKey{declared, kind}] = c
	return c
}

func (c *class) member(name string, fits func(reflect.Type) bool) reflect.StructField {
	for index := range c.object.NumField() {
		if field := c.object.Field(index); strings.EqualFold(field.Name, name) && fits(field.Type) {
			return field
		}
	}
	usual := strings.ToUpper(name[:1]) + name[1:]
	panic(unfit("`" + typeName(c.object) + "` is not a " + c.kind + ": it has no field `" + usual + "` of the usual type"))
}

// nodesOf gives the class of a value of the solution's, and the node that it is or points to.
func nodesOf(value reflect.Value, kind string) (*class, node) {
	var c *class
	if attempt(func() { c = classOf(value.Type(), kind) }) != nil {
		panic(invalid("a value of type " + typeName(value.Type())))
	}
	if value.Kind() == reflect.Struct {
		copied := reflect.New(c.object)
		copied.Elem().Set(value)
		value = copied
	}
	return c, value.UnsafePointer()
}

func (c *class) create() node {
	return reflect.New(c.object).UnsafePointer()
}

func (c *class) store(n node, into reflect.Value) {
	if pointer := reflect.NewAt(c.object, n); into.Kind() == reflect.Pointer {
		into.Set(pointer)
	} else if n != nil {
		into.Set(pointer.Elem())
	}
}

// field gives 1 for true.
func (c *class) field(n node, index int) int64 {
	switch own := c.reflected(n, index); {
	case own.CanInt():
		return own.Int()
	case own.Bool():
		return 1
	}
	return 0
}

func (c *class) setField(n node, index int, value int64) {
	if own := c.reflected(n, index); own.CanInt() {
		own.SetInt(value)
	} else {
		own.SetBool(value != 0)
	}
}

func (c *class) reflected(n node, index int) reflect.Value {
	return reflect.NewAt(c.fields[index].Type, unsafe.Add(n, c.fields[index].Offset)).Elem()
}

func (c *class) link(n node, index int) *node {
	return (*node)(unsafe.Add(n, c.links[index].Offset))
}

// list gives the only link, where that is a slice.
func (c *class) list(n node) *[]node {
	return (*[]node)(unsafe.Add(n, c.links[0].Offset))
}

// appendLinked adds what a node links to, nil included.
func (c *class) appendLinked(nodes []node, n node) []node {
	if c.isList {
		return append(nodes, *c.list(n)...)
	}
	for index := range c.links {
		nodes = append(nodes, *c.link(n, index))
	}
	return nodes
}
