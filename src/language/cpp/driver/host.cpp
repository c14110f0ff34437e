// The worker: it loads a solution's library on a deep stack, and serves requests with it.
#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <ctime>

#include "session.hpp"

namespace kata_host {
namespace {

const char* library_path;
std::size_t stack_size;
FILE* requests;
FILE* replies;
// A copy of standard output, which a solution may close or reopen.
int prints;

long long time_in_solution;
std::string_view orders;
std::size_t orders_used;

long long nanoseconds(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return time.tv_sec * 1'000'000'000LL + time.tv_nsec;
}

kata_driver::Json next_request() {
    static char* line = nullptr;
    static std::size_t capacity = 0;
    if (getline(&line, &capacity, requests) <= 0) _exit(0);
    return parse(line);
}

void reply(const std::string& members) {
    flush_prints();
    if (write(prints, "\0\x1ek\0", 4) < 0) _exit(1);
    std::fprintf(replies, "{%s}\n", members.c_str());
    std::fflush(replies);
}

// The library is linked without a check for missing definitions, so they show here.
std::string why_unfit(const char* error) {
#ifdef __APPLE__
    constexpr std::string_view undefined = "symbol not found in flat namespace '_";
#else
    constexpr std::string_view undefined = "undefined symbol: ";
#endif
    const char* words = std::strstr(error, undefined.data());
    if (!words) return error;
    const char* name = words + undefined.size();
    const std::string symbol(name, std::strcspn(name, "',"));
    return "`" + demangled(symbol.c_str()) + "` is declared, but never defined";
}

// The CPU time of a call, in all threads.
long long timed_answer(decltype(&kata_answer) answer, const kata_driver::Json& request) {
    time_in_solution = 0;
    const long long own_before = nanoseconds(CLOCK_THREAD_CPUTIME_ID);
    const long long all_before = nanoseconds(CLOCK_PROCESS_CPUTIME_ID);
    answer(request);
    const long long all = nanoseconds(CLOCK_PROCESS_CPUTIME_ID) - all_before;
    const long long own = nanoseconds(CLOCK_THREAD_CPUTIME_ID) - own_before;
    // CPU time is too dear to ask around each call on a class, and the wall clock runs on while the
    // worker waits for a core. Each errs upwards only, so the lesser is taken. Other threads are all the solution's.
    return std::min(time_in_solution, own) + std::max(all - own, 0LL);
}

void* serve(void*) {
    watch_for_crashes(stack_size);
    reply("\"started\":true");
    void* library = dlopen(library_path, RTLD_NOW);
    void* entry = library ? dlsym(library, "kata_answer") : nullptr;
    if (!entry) {
        reply("\"unfit\":" + quoted(why_unfit(dlerror())));
        _exit(0);
    }
    reply("\"ready\":true");
    while (true) {
        const kata_driver::Json request = next_request();
        free_old_nodes();
        const long long time = timed_answer(reinterpret_cast<decltype(&kata_answer)>(entry), request);
        reply("\"ns\":" + std::to_string(time) + "," + take_value());
    }
}

}  // namespace
}  // namespace kata_host

namespace kata_driver {
using namespace kata_host;

void start_clock() {
    time_in_solution -= nanoseconds(CLOCK_MONOTONIC);
}

void stop_clock() {
    time_in_solution += nanoseconds(CLOCK_MONOTONIC);
}

void set_directions(const Json& directions) {
    orders = directions[0].text();
    orders_used = 0;
}

const char* next_order() {
    if (orders.empty()) crash("randomizeDirection() was called before any case began");
    return &orders[4 * orders_used++ % orders.size()];
}

}  // namespace kata_driver

int main(int, char** arguments) {
    using namespace kata_host;
    library_path = arguments[1];
    requests = fdopen(3, "r");
    replies = fdopen(4, "w");
    prints = dup(STDOUT_FILENO);
    stack_size = static_cast<std::size_t>(next_request()[0].integer) << 20;

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_size);
    pthread_attr_setguardsize(&attributes, 1 << 16);
    pthread_t thread;
    if (const int error = pthread_create(&thread, &attributes, serve, nullptr)) {
        std::fprintf(stderr, "the solution's stack cannot be made: %s\n", std::strerror(error));
        return 1;
    }
    // The harness asks with a signal where a slow solution is, so that thread must get it.
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    pthread_join(thread, nullptr);
}
