#include "core/io/json_parsing.h"

#include "core/model/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <sstream>

namespace warren {
namespace {

/// Each takes some thirty times as much memory as text.
constexpr std::size_t mostObjects = 5'000'000;

/// Follows the parser through a document, which alone gives the line of a value.
class Scanner final : public nlohmann::json_sax<nlohmann::json> {
public:
    Scanner(std::string_view text, const JsonPath* wanted) : text_(text), stream_(std::string(text)), wanted_(wanted) {}

    /// The line of the wanted value, or 0.
    std::size_t scan() {
        return nlohmann::json::sax_parse(stream_, this, nlohmann::json::input_format_t::json, true, true) ? 0 : line();
    }

    bool null() override { return value(); }
    bool boolean(bool) override { return value(); }
    bool number_integer(number_integer_t) override { return value(); }
    bool number_unsigned(number_unsigned_t) override { return value(); }
    bool number_float(number_float_t, const string_t&) override { return value(); }
    bool string(string_t&) override { return value(); }
    bool binary(binary_t&) override { return value(); }
    bool start_object(std::size_t) override { return open(false); }
    bool start_array(std::size_t) override { return open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        path_.back() = name;
        if (!levels_.back().keys.insert(name).second) {
            throw JsonFault(path_, fmt::format("the key \"{}\" appears twice; keep one", name), line());
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string&, const nlohmann::json::exception& error) override {
        const std::size_t offset = std::min(std::max<std::size_t>(position, 1) - 1, text_.size());
        throw JsonFault({}, causeAt(offset, error.what()), lineAt(offset));
    }

private:
    struct Level {
        bool isArray = false;
        std::size_t count = 0;
        std::set<std::string> keys;
    };

    bool value() {
        if (!levels_.empty() && levels_.back().isArray) {
            path_.back() = std::to_string(levels_.back().count++);
        }
        return wanted_ == nullptr || path_ != *wanted_;
    }

    bool open(bool isArray) {
        if (!value()) {
            return false;
        }
        if (levels_.size() >= limits::nesting) {
            throw JsonFault({}, fmt::format("values are nested more than {} deep", limits::nesting), line());
        }
        if (++opened_ > mostObjects) {
            throw JsonFault({}, fmt::format("the file passes the limit of {} objects and lists", mostObjects), line());
        }
        levels_.push_back({isArray});
        path_.emplace_back();
        return true;
    }

    bool close() {
        levels_.pop_back();
        path_.pop_back();
        return true;
    }

    std::string causeAt(std::size_t offset, std::string_view parserMessage) const {
        if (text_.find_first_not_of(" \t\r\n") == std::string_view::npos) {
            return "the file is empty";
        }
        // The parser's own message would quote the bad bytes.
        if (parserMessage.contains("ill-formed UTF-8") || text_.starts_with("\xFF\xFE") ||
            text_.starts_with("\xFE\xFF")) {
            return "this text is not in UTF-8; save the file again with that encoding";
        }
        const std::string_view rest = text_.substr(offset);
        if (const std::string_view conflict = mergeConflictAt(rest); !conflict.empty()) {
            return std::string(conflict);
        }
        if (!rest.empty() && static_cast<unsigned char>(rest.front()) > '~') {
            return "a character that belongs only in text stands outside it, such as a curly quote or a no-break space";
        }
        const std::size_t comma = text_.substr(0, offset).find_last_not_of("0123456789");
        if (parserMessage.contains("unexpected number") && comma != std::string_view::npos && text_[comma] == ',') {
            return "this number has a decimal comma; write a point, as in 0.5";
        }
        const std::size_t before = text_.substr(0, offset).find_last_not_of(" \t\r\n");
        if ((rest.starts_with(']') || rest.starts_with('}')) && before != std::string_view::npos &&
            text_[before] == ',') {
            return fmt::format("the comma before '{}' has nothing after it; remove it", rest.front());
        }
        const std::size_t detail = parserMessage.find(" - ");
        return fmt::format("this is not JSON in UTF-8: {}",
                           parserMessage.substr(detail == std::string_view::npos ? 0 : detail + 3, 200));
    }

    std::size_t lineAt(std::size_t offset) const {
        return 1 + static_cast<std::size_t>(std::ranges::count(text_.substr(0, offset), '\n'));
    }

    std::size_t line() {
        // The parser has read one character past a number, which may be the line's end.
        const std::streamoff read = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        return lineAt(static_cast<std::size_t>(std::max<std::streamoff>(read - 1, 0)));
    }

    std::string_view text_;
    std::istringstream stream_;
    const JsonPath* wanted_;
    JsonPath path_;
    std::vector<Level> levels_;
    std::size_t opened_ = 0;
};

} // namespace

nlohmann::json parseJson(std::string_view text) {
    Scanner(text, nullptr).scan();
    return nlohmann::json::parse(text, nullptr, true, true);
}

std::string_view mergeConflictAt(std::string_view rest) {
    const bool isMark = rest.starts_with("<<<<<<<") || rest.starts_with("=======") || rest.starts_with(">>>>>>>");
    return isMark ? "a merge conflict is still marked here; resolve it first" : "";
}

std::size_t lineOf(std::string_view text, const JsonPath& path) {
    return Scanner(text, &path).scan();
}

} // namespace warren
