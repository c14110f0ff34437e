// Expand around each centre. Every step outwards is one more palindrome.
class Solution {
public:
    int countSubstrings(string s) {
        int n = s.size(), total = 0;
        for (int centre = 0; centre < n; ++centre) {
            for (int gap : {0, 1}) {
                for (int left = centre, right = centre + gap; left >= 0 && right < n; --left, ++right) {
                    if (s[left] != s[right]) break;
                    ++total;
                }
            }
        }
        return total;
    }
};
