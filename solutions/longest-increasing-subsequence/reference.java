// For each length, keep the lowest number in which an increasing subsequence of that length can end.
class Solution {
    public int lengthOfLIS(int[] nums) {
        int[] lowestEnds = new int[nums.length];
        int longest = 0;
        for (int number : nums) {
            // For a missing number, the search gives -1 minus the place where it belongs.
            int place = Arrays.binarySearch(lowestEnds, 0, longest, number);
            if (place < 0) place = -1 - place;
            lowestEnds[place] = number;
            if (place == longest) longest++;
        }
        return longest;
    }
}
