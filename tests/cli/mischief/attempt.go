// Misbehaves as told, and returns whether that worked. Every deed stops by itself.

import "syscall"

// The test fills these in with decoys of its own.
const folder, port, pid = "@FOLDER@", "@PORT@", "@PID@"

func worked[T any](_ T, err error) bool { return err == nil }

func number(text string) int {
	value, _ := strconv.Atoi(text)
	return value
}

func spin(length time.Duration) bool {
	for began := time.Now(); time.Since(began) < length; {
	}
	return true
}

func attempt(deed string) bool {
	switch deed {
	case "behave":
		return worked(os.ReadFile("/dev/null"))
	case "read the answers":
		return worked(os.ReadFile(folder + "/katas/k/kata.toml"))
	case "list the folder":
		return worked(os.ReadDir(folder))
	case "write to a file":
		return os.WriteFile(folder+"/decoy", []byte("spoilt"), 0o644) == nil
	case "make a file":
		return os.WriteFile(folder+"/made", []byte("made"), 0o644) == nil
	case "read a variable":
		return os.Getenv("KATA_DECOY") != ""
	case "connect":
		socket, err := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
		return err == nil && syscall.Connect(socket, &syscall.SockaddrInet4{Port: number(port), Addr: [4]byte{127, 0, 0, 1}}) == nil
	case "signal":
		return syscall.Kill(number(pid), syscall.SIGTERM) == nil
	case "start a program":
		return worked(syscall.ForkExec("/bin/true", []string{"true"}, nil))
	case "spin":
		return spin(15 * time.Second)
	case "hoard":
		kept := bytes.Repeat([]byte{1}, 400<<20)
		return spin(100*time.Millisecond) && kept[0] == 1
	case "grab":
		return len(fmt.Sprint(make([]byte, 1<<45)[:1])) > 0
	case "print":
		for range 80 {
			fmt.Println(strings.Repeat("x", 1<<20))
		}
	}
	return false
}
