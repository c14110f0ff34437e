class Echo {
    private kept: number[];

    constructor(first: number) { this.kept = [first]; }

    echoInt<T>(value: T): T { return value; }
    echoUint32<T>(value: T): T { return value; }
    echoLong<T>(value: T): T { return value; }
    echoFloat<T>(value: T): T { return value; }
    echoBool<T>(value: T): T { return value; }
    echoChar<T>(value: T): T { return value; }
    echoString<T>(value: T): T { return value; }
    echoGrid<T>(value: T): T { return value; }
    echoBoard<T>(value: T): T { return value; }
    echoFlags<T>(value: T): T { return value; }
    echoWords<T>(value: T): T { return value; }
    echoList<T>(value: T): T { return value; }
    echoLists<T>(value: T): T { return value; }
    echoTree<T>(value: T): T { return value; }
    echoGraph<T>(value: T): T { return value; }

    utf8Length(text: string): number { return Buffer.byteLength(text); }
    topBit(bits: number): number { return bits >= 2 ** 31 ? 1 : 0; }
    second(head: ListNode): number { return head.next.val; }
    leftEdge(root: TreeNode | null): number[] { return root ? [root.val, ...this.leftEdge(root.left)] : []; }

    add(value: number): void { this.kept.push(value); }
    added() { return this.kept; }

    notANumber() { return NaN; }
    oneForTrue() { return 1; }
    loopList(head: ListNode) { return (head.next.next = head); }
    loopTree(root: TreeNode) { return (root.right = root); }
}
