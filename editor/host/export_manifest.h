#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

/// Warren's record of the files that it wrote in a folder. Several projects and formats may share the folder.
class ExportManifest {
public:
    static constexpr auto fileName = ".warren-export.json";

    struct Owner {
        std::string project;
        std::string format;

        friend bool operator==(const Owner&, const Owner&) = default;
    };

    /// SHA-256, in hexadecimal.
    struct Hash {
        std::string digits;

        friend bool operator==(const Hash&, const Hash&) = default;
    };

    static Hash hashOf(std::string_view bytes);
    /// None if the text is not a manifest.
    static std::optional<ExportManifest> parse(std::string_view text);
    std::string text() const;

    bool lists(const std::string& path) const { return files_.contains(path); }
    /// Whether these are the bytes that Warren last wrote there.
    bool vouchesFor(const std::string& path, std::string_view bytes) const;
    std::vector<std::string> pathsOf(const Owner& owner) const;

    void record(const std::string& path, Hash hash, const Owner& owner);
    /// Forgets the owner's claim, and says whether nobody else has one.
    bool release(const std::string& path, const Owner& owner);

private:
    struct Entry {
        Hash hash;
        std::vector<Owner> owners;
    };

    std::map<std::string, Entry> files_;
};

} // namespace warren
