// expect wrong-answer: compares the Integers of two lists with `!=`, which is true for equal ones beyond -128 to 127.

class Solution {
    public boolean isSameTree(TreeNode p, TreeNode q) {
        List<Integer> one = new ArrayList<>(), other = new ArrayList<>();
        write(p, one);
        write(q, other);
        if (one.size() != other.size()) return false;
        for (int i = 0; i < one.size(); i++) {
            if (one.get(i) != other.get(i)) return false;
        }
        return true;
    }

    private void write(TreeNode node, List<Integer> values) {
        if (node == null) {
            values.add(null);
            return;
        }
        values.add(node.val);
        write(node.left, values);
        write(node.right, values);
    }
}
