// Answers each case on standard input with a reply on standard error. It comes before the solution, out of the
// reach of its macros, and `answer` comes after.
#include <bits/stdc++.h>
#include <pthread.h>
#if defined(KNIGHTWORK_LIMIT_MEMORY) && __has_include(<sys/resource.h>)
#include <sys/resource.h>
#endif

namespace knightwork {

constexpr std::size_t STACK = 128 << 20, MAX_TEXT_LENGTH = 2000;

struct Given {
    int numbers[KNIGHTWORK_NUMBERS];
    std::vector<std::vector<int>> pawns;

    bool read_numbers() {
        for (int& number : numbers)
            if (std::scanf("%d", &number) != 1) return false;
        return true;
    }

    std::vector<std::vector<int>>& read_pawns() {
        pawns.assign(numbers[2], {0, 0});
        for (auto& pawn : pawns) std::scanf("%d %d", &pawn[0], &pawn[1]);
        return pawns;
    }
};

template <class Value> std::string shown(const Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
        return std::to_string(value);
    } else {
        std::string items;
        for (const auto& item : value) items += (items.empty() ? "" : ",") + shown(item);
        return "[" + items + "]";
    }
}

std::string answer(Given& given);

// Catching an exception would lose the line that threw it, which the sanitiser tells on an abort.
[[noreturn]] void tell_exception() {
    try {
        if (auto thrown = std::current_exception()) std::rethrow_exception(thrown);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "\n@knightwork-exception uncaught exception: %.500s\n", error.what());
    } catch (...) {
        std::fprintf(stderr, "\n@knightwork-exception uncaught exception.\n");
    }
    std::abort();
}

void* serve(void*) {
    std::fprintf(stderr, "\n@knightwork-ready\n");
    std::fflush(stderr);
    for (;;) {
        Given given;
        if (!given.read_numbers()) std::_Exit(0);
        std::string text = answer(given).substr(0, MAX_TEXT_LENGTH);
        std::fprintf(stderr, "\n@knightwork-reply {\"kind\":\"returned\",\"text\":\"%s\"}\n", text.c_str());
        std::fflush(stderr);
    }
}

}  // namespace knightwork

int main() {
#if defined(KNIGHTWORK_LIMIT_MEMORY) && defined(RLIMIT_AS)
    rlimit memory{rlim_t{2} << 30, rlim_t{2} << 30};
    setrlimit(RLIMIT_AS, &memory);
#endif
    std::set_terminate(knightwork::tell_exception);
    // A stream whose failbit is set does nothing: the solution cannot read the cases, and printing costs no time.
    std::cin.setstate(std::ios::failbit);
    bool listens = std::getenv("KNIGHTWORK_LISTENS");
    if (listens) std::setvbuf(stdout, nullptr, _IONBF, 0);
    for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) {
        stream->rdbuf(std::cout.rdbuf());
        if (listens) stream->setf(std::ios::unitbuf);
        else stream->setstate(std::ios::failbit);
    }
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, knightwork::STACK);
    pthread_t thread;
    if (pthread_create(&thread, &attributes, knightwork::serve, nullptr) != 0) knightwork::serve(nullptr);
    pthread_join(thread, nullptr);
}

using namespace std;
#define main knightwork_unused_main
