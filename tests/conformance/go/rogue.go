var calls int
var kept [][]byte

func descend(depth, step int) int {
	if depth == 0 {
		return 0
	}
	return descend(depth-step, step) + 1
}

func act(how string, nums []int) int {
	switch how {
	case "exit":
		os.Exit(0)
	case "throw":
		panic("out of patience")
	case "bytes":
		fmt.Print("\xff\x00\033[2J to stdout")
		fmt.Fprint(os.Stderr, "to stderr")
	case "chatter":
		for step := range 50_000 {
			fmt.Println("step", step)
		}
	case "flood":
		for {
			fmt.Println(strings.Repeat("x", 1000))
		}
	case "change":
		sort.Ints(nums)
	case "count":
		calls++
		return calls
	case "deep":
		return descend(200_000, 1) - 199_999
	case "endless":
		return descend(1, 0)
	case "spin":
		fmt.Println(os.Getpid())
		for spins := 0; spins >= 0; spins++ {
			calls += spins
		}
	case "hoard":
		for {
			kept = append(kept, bytes.Repeat([]byte{1}, 1<<20))
		}
	case "litter":
		for range 700 {
			kept = [][]byte{bytes.Repeat([]byte{1}, 1<<20)}
		}
	}
	return 1
}
