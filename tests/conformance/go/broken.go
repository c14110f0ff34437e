func act(how string, nums []int) int {
	count := len(nums)
	return count + * ;
}
