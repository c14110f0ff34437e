// Count each letter in both strings.
class Solution {
    public boolean isAnagram(String s, String t) {
        int[] surplus = new int[26];
        for (char letter : s.toCharArray()) surplus[letter - 'a']++;
        for (char letter : t.toCharArray()) surplus[letter - 'a']--;
        return Arrays.equals(surplus, new int[26]);
    }
}
