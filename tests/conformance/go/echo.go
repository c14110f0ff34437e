type Echo struct{ kept []int }

func Constructor(first int) Echo { return Echo{[]int{first}} }

func (this *Echo) EchoInt(value int) int                   { return value }
func (this *Echo) EchoUint32(value uint32) uint32          { return value }
func (this *Echo) EchoLong(value int64) int64              { return value }
func (this *Echo) EchoFloat(value float64) float64         { return value }
func (this *Echo) EchoBool(value bool) bool                { return value }
func (this *Echo) EchoChar(value byte) byte                { return value }
func (this *Echo) EchoString(value string) string          { return value }
func (this *Echo) EchoGrid(value [][]int) [][]int          { return value }
func (this *Echo) EchoBoard(value [][]byte) [][]byte       { return value }
func (this *Echo) EchoFlags(value []bool) []bool           { return value }
func (this *Echo) EchoWords(value [][]string) [][]string   { return value }
func (this *Echo) EchoList(value *ListNode) *ListNode      { return value }
func (this *Echo) EchoLists(value []*ListNode) []*ListNode { return value }
func (this *Echo) EchoTree(value *TreeNode) *TreeNode      { return value }
func (this *Echo) EchoGraph(value *Node) *Node             { return value }

func (this *Echo) Utf8Length(text string) int { return len(text) }
func (this *Echo) TopBit(bits uint32) int     { return int(bits >> 31) }
func (this *Echo) Second(head *ListNode) int  { return head.Next.Val }
func (this *Echo) LeftEdge(root *TreeNode) (edge []int) {
	for ; root != nil; root = root.Left {
		edge = append(edge, root.Val)
	}
	return
}

func (this *Echo) Add(value int) { this.kept = append(this.kept, value) }
func (this *Echo) Added() []int  { return this.kept }

func (this *Echo) NotANumber() float64               { return math.NaN() }
func (this *Echo) OneForTrue() int                   { return 1 }
func (this *Echo) LoopList(head *ListNode) *ListNode { head.Next.Next = head; return head }
func (this *Echo) LoopTree(root *TreeNode) *TreeNode { root.Right = root; return root }
