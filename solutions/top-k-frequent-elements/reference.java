// Count the numbers, and bucket sort them by their counts.
class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int number : nums) counts.merge(number, 1, Integer::sum);
        List<List<Integer>> withCount = new ArrayList<>();
        for (int count = 0; count <= nums.length; count++) withCount.add(new ArrayList<>());
        counts.forEach((number, count) -> withCount.get(count).add(number));
        int[] top = new int[k];
        for (int count = nums.length, found = 0; found < k; count--) {
            for (int number : withCount.get(count)) top[found++] = number;
        }
        return top;
    }
}
