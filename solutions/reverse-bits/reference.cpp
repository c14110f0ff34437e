// Take the 32 bits from the low end of the number, and push each onto the low end of the result.
class Solution {
public:
    int reverseBits(int n) {
        int result = 0;
        for (int place = 0; place < 32; ++place) result = (result << 1) | ((n >> place) & 1);
        return result;
    }
};
