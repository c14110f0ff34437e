package solution

import "testing"

type testCase struct {
	board [][]int
	rolls int
}

func TestCases(t *testing.T) {
	for index, each := range cases {
		if rolls := snakesAndLadders(each.board); rolls != each.rolls {
			t.Errorf("case %d: got %d, want %d", index, rolls, each.rolls)
		}
	}
}
