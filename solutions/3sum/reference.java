// Sort, fix the smallest number, and find the other two with two pointers.
class Solution {
    public List<List<Integer>> threeSum(int[] nums) {
        Arrays.sort(nums);
        List<List<Integer>> triplets = new ArrayList<>();
        for (int first = 0; first < nums.length; first++) {
            if (first > 0 && nums[first] == nums[first - 1]) continue;
            for (int low = first + 1, high = nums.length - 1; low < high;) {
                int total = nums[first] + nums[low] + nums[high];
                if (total < 0) {
                    low++;
                } else if (total > 0) {
                    high--;
                } else {
                    triplets.add(List.of(nums[first], nums[low++], nums[high]));
                    while (low < high && nums[low] == nums[low - 1]) low++;
                }
            }
        }
        return triplets;
    }
}
