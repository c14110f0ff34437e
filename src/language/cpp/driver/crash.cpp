// Turns every way of crashing into one line of last words, which `crash.rs` reads.
//
// The line is 0x1e, `kata`, and then, each after a tab: a cause, its details, a line of the solution or 0, and
// the offsets of the calls in the solution's library. Exceptions are never caught, so that their stack still stands.
#include <cxxabi.h>
#include <dlfcn.h>
#include <signal.h>
#include <unistd.h>
#include <unwind.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <iostream>
#include <typeinfo>

#include "session.hpp"

namespace kata_host {
namespace {

std::uintptr_t stack_top;
std::size_t stack_reach;

// The sanitizers' interface is looked up: a build may lack either, and Mach-O links no weak symbol that is missing.
const char* (*address_report)();
void (*undefined_report)(const char** kind, const char** message, const char** file, unsigned* line, unsigned* column,
                         char** address);

// Nothing on the way out allocates, for the crash may have come inside the allocator.
template <class... Values>
void say(const char* format, Values... values) {
    char words[600];
    std::snprintf(words, sizeof words, format, values...);
    if (write(STDERR_FILENO, words, std::strlen(words)) < 0) _exit(1);
}

// By name, for macOS resolves the links in a library's path.
bool is_solutions(const char* path) {
    return std::strstr(path, "kata_solution.");
}

_Unwind_Reason_Code say_frame(_Unwind_Context* frame, void* frames_left) {
    int is_exact = 0;
    std::uintptr_t address = _Unwind_GetIPInfo(frame, &is_exact);
    // A return address lies just past its call.
    if (!is_exact) --address;
    Dl_info owner;
    if (dladdr(reinterpret_cast<void*>(address), &owner) && is_solutions(owner.dli_fname)) {
        say("%zx ", static_cast<std::size_t>(address - reinterpret_cast<std::uintptr_t>(owner.dli_fbase)));
    }
    return --*static_cast<int*>(frames_left) > 0 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

[[noreturn]] void die(const char* cause, const char* details = "", unsigned line = 0) {
    flush_prints();
    say("\036kata\t%s\t%.400s\t%u\t", cause, details, line);
    int frames_left = 100;
    _Unwind_Backtrace(say_frame, &frames_left);
    _exit(1);
}

void on_signal(int signal, siginfo_t* details, void*) {
    if (signal == SIGABRT) die("abort");
    if (signal == SIGTERM) die("driver", "it was stopped");
    if (signal == SIGFPE) die("division");
    if (signal == SIGILL || signal == SIGTRAP) die("trap");
    const auto address = reinterpret_cast<std::uintptr_t>(details->si_addr);
    if (stack_top - address < stack_reach) die("stack");
    // The kernel gives no address for a pointer that is out of all range.
    const bool has_address = details->si_code == SEGV_MAPERR || details->si_code == SEGV_ACCERR;
    die(has_address && address < 4096 ? "null" : "memory");
}

void on_terminate() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (!type) die("abort");
    try {
        throw;
    } catch (const std::bad_array_new_length&) {
        die("exception", "std::bad_array_new_length");
    } catch (const std::bad_alloc&) {
        die("allocation");
    } catch (const std::exception& error) {
        die("exception", (demangled(type->name()) + ": " + error.what()).c_str());
    } catch (const char* text) {
        die("exception", text);
    } catch (...) {
        die("exception", demangled(type->name()).c_str());
    }
}

}  // namespace

void watch_for_crashes(std::size_t stack_bytes) {
    static char spare_stack[1 << 18];
    address_report = reinterpret_cast<decltype(address_report)>(dlsym(RTLD_DEFAULT, "__asan_get_report_description"));
    undefined_report =
        reinterpret_cast<decltype(undefined_report)>(dlsym(RTLD_DEFAULT, "__ubsan_get_current_report_data"));
    stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    stack_reach = stack_bytes + (1 << 20);
    stack_t stack{};
    stack.ss_sp = spare_stack;
    stack.ss_size = sizeof spare_stack;
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGTERM}) {
        sigaction(signal, &action, nullptr);
    }
    std::set_terminate(on_terminate);
}

// After `sync_with_stdio(false)` each stream has a buffer of its own.
void flush_prints() {
    std::cout.flush();
    std::clog.flush();
    std::fflush(stdout);
}

std::string demangled(const char* symbol) {
    char* name = abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr);
    std::string result = name ? name : symbol;
    std::free(name);
    return result;
}

}  // namespace kata_host

void kata_driver::crash(const char* message) {
    kata_host::die("driver", message);
}

void kata_driver::precondition_failed(const char* condition, const char* function) noexcept {
    char details[400];
    std::snprintf(details, sizeof details, "%.100s\n%.290s", condition, function);
#ifdef _LIBCPP_VERSION
    kata_host::die("libc++ precondition", details);
#else
    kata_host::die("precondition", details);
#endif
}

// This takes the place of the C library's own, which would print among the solution's prints.
#ifdef __APPLE__
extern "C" void kata_assert_rtn(const char*, const char*, int, const char* condition) {
#else
extern "C" void __assert_fail(const char* condition, const char*, unsigned, const char*) noexcept {
#endif
    kata_host::die("assertion", condition);
}

// Since macOS 12, only a weak definition takes the place of a library's.
#ifdef __APPLE__
#define KATA_HOOK __attribute__((weak))
#else
#define KATA_HOOK
#endif

// The sanitizers look for these. Their own reports are long, and cannot name lines from inside the sandbox.
extern "C" {

KATA_HOOK const char* __asan_default_options() {
    return "detect_leaks=0:detect_odr_violation=0:detect_stack_use_after_return=0:symbolize=0:malloc_context_size=0:"
           "quarantine_size_mb=16:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0";
}

KATA_HOOK const char* __ubsan_default_options() {
    return "symbolize=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0";
}

KATA_HOOK void __asan_on_error() {
    if (kata_host::address_report) kata_host::die("address", kata_host::address_report());
}

KATA_HOOK void __ubsan_on_report() {
    const char *kind, *message, *file;
    unsigned line, column;
    char* address;
    kata_host::undefined_report(&kind, &message, &file, &line, &column, &address);
    kata_host::die("undefined", message, kata_host::is_solutions(file) ? line : 0);
}
}
