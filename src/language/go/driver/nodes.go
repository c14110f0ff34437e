// Builds and walks lists, trees, graphs and other records, without recursion.

package driver

import "reflect"

// build gives the first node of a value on the wire, or nil.
func (c *class) build(items []any) node {
	if len(items) == 0 {
		return nil
	}
	if c.kind == "ListNode" || c.kind == "TreeNode" {
		return c.buildLevels(items)
	}
	nodes := make([]node, len(items))
	for index := range nodes {
		nodes[index] = c.create()
	}
	for index, item := range items {
		if c.kind == "GraphNode" {
			c.setField(nodes[index], 0, int64(index+1))
			c.setLinks(nodes[index], item.([]any), nodes, 1)
			continue
		}
		// A row has the fields of a node, and then the rows that it links to.
		row := item.([]any)
		for field := range c.fields {
			c.setField(nodes[index], field, row[field].(int64))
		}
		c.setLinks(nodes[index], row[len(c.fields):], nodes, 0)
	}
	return nodes[0]
}

// A list is built as a tree would be whose nodes have one child.
func (c *class) buildLevels(slots []any) node {
	nodes := make([]node, 0, len(slots))
	for slot, value := range slots {
		if value == nil {
			continue
		}
		made := c.create()
		c.setField(made, 0, value.(int64))
		if slot > 0 {
			*c.link(nodes[(slot-1)/len(c.links)], (slot-1)%len(c.links)) = made
		}
		nodes = append(nodes, made)
	}
	return nodes[0]
}

// setLinks takes the numbers of nodes, which start at first.
func (c *class) setLinks(n node, numbers []any, nodes []node, first int64) {
	targets := make([]node, len(numbers))
	for index, number := range numbers {
		if number != nil {
			targets[index] = nodes[number.(int64)-first]
		}
	}
	if c.isList {
		*c.list(n) = targets
		return
	}
	for index, target := range targets {
		*c.link(n, index) = target
	}
}

// reached gives the nodes that can be reached from this one, the nearest first, and the place of each.
func (c *class) reached(start node) ([]node, map[node]int) {
	var nodes []node
	places, linked := map[node]int{}, []node{start}
	for next := 0; ; next++ {
		for _, n := range linked {
			if _, seen := places[n]; n != nil && !seen {
				places[n], nodes = len(nodes), append(nodes, n)
			}
		}
		if next == len(nodes) {
			return nodes, places
		}
		linked = c.appendLinked(linked[:0], nodes[next])
	}
}

func (c *class) holding(start node, value int64) node {
	nodes, _ := c.reached(start)
	for _, n := range nodes {
		if c.field(n, 0) == value {
			return n
		}
	}
	return nil
}

// link joins the tail of one list to the node at this index of another, or of the same.
func link(head, other reflect.Value, index int64) {
	if index < 0 {
		return
	}
	c, start := nodesOf(head, "ListNode")
	own, _ := c.reached(start)
	others, _ := c.reached(other.UnsafePointer())
	if start == nil {
		c.store(others[index], head)
	} else {
		*c.link(own[len(own)-1], 0) = others[index]
	}
}

// hasCycle takes nodes off once nothing links to them. A subtree that two parents share is no cycle.
func (c *class) hasCycle(start node) bool {
	nodes, places := c.reached(start)
	parents := make([]int, len(nodes))
	var linked []node
	visit := func(parent node, meet func(child node)) {
		linked = c.appendLinked(linked[:0], parent)
		for _, child := range linked {
			if child != nil {
				meet(child)
			}
		}
	}
	for _, n := range nodes {
		visit(n, func(child node) { parents[places[child]]++ })
	}
	if parents[0] > 0 {
		return true
	}
	free := []node{start}
	for next := 0; next < len(free); next++ {
		visit(free[next], func(child node) {
			if parents[places[child]]--; parents[places[child]] == 0 {
				free = append(free, child)
			}
		})
	}
	return len(free) < len(nodes)
}
