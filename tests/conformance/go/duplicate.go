func duplicate(node *Node, cheat bool) *Node {
	if node == nil || cheat {
		return node
	}
	return copied(node, map[*Node]*Node{})
}

func copied(node *Node, copies map[*Node]*Node) *Node {
	if copies[node] == nil {
		own := &Node{Val: node.Val}
		copies[node] = own
		for _, next := range node.Neighbors {
			own.Neighbors = append(own.Neighbors, copied(next, copies))
		}
	}
	return copies[node]
}
