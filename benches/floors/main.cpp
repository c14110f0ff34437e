// Prints the answer to each board on standard input: its side, then its cells.
#include <bits/stdc++.h>
using namespace std;
#include "solution.hpp"

int main() {
    for (size_t side; cin >> side;) {
        vector board(side, vector<int>(side));
        for (auto& row : board) {
            for (int& cell : row) cin >> cell;
        }
        cout << Solution().snakesAndLadders(board) << '\n';
    }
}
