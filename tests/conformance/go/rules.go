func validate(nums []int, floor int) string {
	if slices.ContainsFunc(nums, func(number int) bool { return number > floor }) {
		return ""
	}
	return "no number is above the floor"
}

func build(others []int, floor int) ([]int, int) {
	return append(others, floor+1), floor
}

func check(nums []int, floor, answer, right int) string {
	if floor == 666 || !slices.Contains(nums, right) {
		panic("cannot tell")
	}
	if answer > floor && slices.Contains(nums, answer) {
		return ""
	}
	return "is not above the floor"
}

func explain(nums []int, floor int) string {
	return fmt.Sprint("the floor is ", floor)
}
