function duplicate(node: _Node | null, cheat: boolean) {
    const copies = new Map<_Node, _Node>();
    const copy = (original: _Node): _Node => {
        if (!copies.has(original)) {
            copies.set(original, new _Node(original.val));
            copies.get(original).neighbors = original.neighbors.map(copy);
        }
        return copies.get(original);
    };
    return !node || cheat ? node : copy(node);
}
