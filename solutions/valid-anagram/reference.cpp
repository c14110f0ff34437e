// Count each letter in both strings.
class Solution {
public:
    bool isAnagram(string s, string t) {
        array<int, 26> surplus{};
        for (char letter : s) ++surplus[letter - 'a'];
        for (char letter : t) --surplus[letter - 'a'];
        return surplus == array<int, 26>{};
    }
};
