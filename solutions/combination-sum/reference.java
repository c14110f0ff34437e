// Backtracking: add one candidate at a time, and never go back to an earlier one.
class Solution {
    public List<List<Integer>> combinationSum(int[] candidates, int target) {
        List<List<Integer>> found = new ArrayList<>();
        extend(candidates, 0, target, new ArrayList<>(), found);
        return found;
    }

    private void extend(int[] candidates, int first, int left, List<Integer> chosen, List<List<Integer>> found) {
        if (left == 0) found.add(new ArrayList<>(chosen));
        for (int i = first; i < candidates.length; i++) {
            if (candidates[i] > left) continue;
            chosen.add(candidates[i]);
            extend(candidates, i, left - candidates[i], chosen, found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
