#include "tests/fuzz/mutation.h"
#include "tests/fuzz/targets.h"

#include <cstdint>
#include <cstdlib>

// libFuzzer chooses these names.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

/// WARREN_FUZZ names the target. The two importers share one, and differ in the files that they start from.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const target = std::getenv("WARREN_FUZZ");
    const bool isProject = target == nullptr || std::string_view(target) == "project";
    (isProject ? warren::fuzz::tryProject : warren::fuzz::tryMap)({reinterpret_cast<const char*>(data), size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    warren::Random random{warren::Seed{seed}};
    if (random.chance(0.15)) {
        return LLVMFuzzerMutate(data, size, room);
    }
    std::string text(reinterpret_cast<const char*>(data), size);
    warren::fuzz::mutateText(text, random);
    return text.copy(reinterpret_cast<char*>(data), room);
}
}
// NOLINTEND(readability-identifier-naming)
