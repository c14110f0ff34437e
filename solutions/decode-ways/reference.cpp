// The count for each prefix comes from the counts for the two prefixes before it.
class Solution {
public:
    int numDecodings(string s) {
        int twoBack = 0, oneBack = 1, previous = 0;
        for (char character : s) {
            int digit = character - '0', pair = 10 * previous + digit;
            int ways = (digit > 0 ? oneBack : 0) + (pair >= 10 && pair <= 26 ? twoBack : 0);
            twoBack = oneBack;
            oneBack = ways;
            previous = digit;
        }
        return oneBack;
    }
};
