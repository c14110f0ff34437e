// Expand around each centre while the two ends match.
class Solution {
public:
    string longestPalindrome(string s) {
        int n = s.size(), bestStart = 0, bestLength = 0;
        for (int centre = 0; centre < n; ++centre) {
            for (int width : {0, 1}) {
                int start = centre, end = centre + width;
                while (start > 0 && end < n && s[start - 1] == s[end]) {
                    --start;
                    ++end;
                }
                if (end - start > bestLength) {
                    bestStart = start;
                    bestLength = end - start;
                }
            }
        }
        return s.substr(bestStart, bestLength);
    }
};
