// Writes the answers that are made of nodes or cells.

package driver

import (
	"fmt"
	"reflect"
)

func (w *writer) nodes(value reflect.Value, kind string) {
	if _, isNode := layouts()[kind]; !isNode {
		panic(invalid("a value of type " + typeName(value.Type())))
	}
	switch c, start := nodesOf(value, kind); {
	case start == nil:
		w.add("null")
	case kind == "ListNode" || kind == "TreeNode":
		w.levels(c, start)
	case kind == "GraphNode":
		w.graph(c, start)
	default:
		w.table(c, start)
	}
}

// A list is written as a tree would be whose nodes have one child. Trailing nulls are left out.
func (w *writer) levels(c *class, start node) {
	if c.hasCycle(start) {
		panic(invalid(map[string]string{"ListNode": "a list", "TreeNode": "a tree"}[c.kind] + " with a cycle"))
	}
	w.add("[")
	end := len(w.json)
	for slots := []node{start}; len(slots) > 0; slots = slots[1:] {
		if slots[0] == nil {
			w.add("null")
		} else {
			w.integer(c.field(slots[0], 0))
			end, slots = len(w.json), c.appendLinked(slots, slots[0])
		}
		w.add(",")
	}
	w.json = append(w.json[:end], ']')
}

func (w *writer) graph(c *class, start node) {
	nodes, _ := c.reached(start)
	byValue := make([]node, len(nodes))
	for _, n := range nodes {
		value := c.field(n, 0)
		if value < 1 || value > int64(len(nodes)) || byValue[value-1] != nil {
			panic(invalid(fmt.Sprintf("a graph whose %d nodes are not numbered from 1, each once", len(nodes))))
		}
		byValue[value-1] = n
	}
	if byValue[0] != start {
		panic(invalid(fmt.Sprintf("node %d of a graph, not node 1", c.field(start, 0))))
	}
	w.list(len(byValue), func(row int) {
		neighbours := *c.list(byValue[row])
		w.list(len(neighbours), func(index int) {
			if neighbours[index] == nil {
				panic(invalid("a graph with nil for a neighbour"))
			}
			w.integer(c.field(neighbours[index], 0))
		})
	})
}

func (w *writer) table(c *class, start node) {
	nodes, places := c.reached(start)
	w.list(len(nodes), func(row int) {
		linked := c.appendLinked(nil, nodes[row])
		w.list(len(c.fields)+len(linked), func(index int) {
			if index < len(c.fields) {
				w.integer(c.field(nodes[row], index))
			} else if target := linked[index-len(c.fields)]; target != nil {
				w.integer(int64(places[target]))
			} else {
				w.add("null")
			}
		})
	})
}

func (w *writer) maze(rows reflect.Value) {
	if rows.Len() == 0 {
		panic(invalid("a maze with no rows"))
	}
	w.add(`{"walls":`)
	w.list(rows.Len(), func(y int) {
		row := rows.Index(y)
		if row.Kind() != reflect.Slice || row.Len() == 0 {
			panic(invalid("a maze with a row that has no cells"))
		}
		if row.Len() != rows.Index(0).Len() {
			panic(invalid("a maze whose rows differ in length"))
		}
		digits := make([]byte, row.Len())
		for x := range digits {
			digits[x] = wallsDigit(row.Index(x))
		}
		w.text(string(digits))
	})
	w.add("}")
}

func wallsDigit(value reflect.Value) byte {
	c, cell := nodesOf(value, mazeCell)
	if cell == nil {
		panic(invalid("a maze with nil for a cell"))
	}
	var walls int64
	for side := range c.fields {
		walls |= c.field(cell, side) << side
	}
	return hexDigits[walls]
}
