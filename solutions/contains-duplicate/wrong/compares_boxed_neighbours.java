// expect wrong-answer: compares the Integers of a list with `==`, which finds equal ones only from -128 to 127.

class Solution {
    public boolean containsDuplicate(int[] nums) {
        List<Integer> sorted = new ArrayList<>();
        for (int number : nums) sorted.add(number);
        Collections.sort(sorted);
        for (int i = 1; i < sorted.size(); i++) {
            if (sorted.get(i) == sorted.get(i - 1)) return true;
        }
        return false;
    }
}
