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
        /// The project's file, from the manifest's folder, or a `draftName`. Empty in a manifest of version 1.
        std::string file;

        friend bool operator==(const Owner&, const Owner&) = default;
    };

    /// BLAKE2b-256 in hexadecimal, or from a manifest of version 1 the far slower SHA-256.
    struct Hash {
        std::string digits;
        bool isSha256 = false;

        friend bool operator==(const Hash&, const Hash&) = default;
    };

    /// Stands for the file of a project that has none yet.
    static std::string draftName(const std::string& id) { return "unsaved:" + id; }
    static Hash hashOf(std::string_view bytes);
    /// None if the text is not a manifest.
    static std::optional<ExportManifest> parse(std::string_view text);
    std::string text() const;

    bool lists(const std::string& path) const { return files_.contains(path); }
    /// Whether these are the bytes that Warren last wrote there.
    bool vouchesFor(const std::string& path, std::string_view bytes) const;
    std::vector<std::string> pathsOf(const Owner& owner) const;
    /// Another project that would lose this file if `owner` replaced it, in words. Empty if there is none.
    std::string rivalFor(const std::string& path, const Owner& owner) const;

    /// Gives `owner` the claims that it made under another name, as the draft `draftId`, or before files were recorded.
    void adopt(const Owner& owner, const std::string& draftId);
    /// Forgets the other projects' claims, once the file is no longer what they wrote.
    void takeOver(const std::string& path, const Owner& owner);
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
