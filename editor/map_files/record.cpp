#include "editor/map_files/record.h"

#include "core/io/spelling.h"
#include "core/model/limits.h"

#include <QDir>

#include <fmt/format.h>

#include <cmath>

namespace warren::maps {
namespace {

std::string excerptOf(const Json& value) {
    return QString::fromStdString(value.dump()).left(40).toStdString();
}

/// Tiled and LDtk have many keys that Warren does not read. Those that are like one that it does read are short, or
/// differ by a last x, y or s, or by LDtk's leading underscores.
bool isMisspeltKey(std::string_view written, std::string_view key) {
    const auto stem = [](std::string_view word) { return word.substr(0, word.find_last_not_of("xyXYs") + 1); };
    return key.size() >= 4 && written.size() >= 4 && written.starts_with('_') == key.starts_with('_') &&
           keys::isMisspelling(written, key) && stem(written) != stem(key);
}

} // namespace

Place Place::within(std::string_view kind, const std::string& name) const {
    return {file, fmt::format("{}{}{} '{}'", part, part.empty() ? "" : ", ", kind, name)};
}

void Place::fail(const std::string& cause, std::size_t line) const {
    throw MapFault({QDir::toNativeSeparators(file).toStdString(), line, part, cause});
}

QString Place::resolve(const std::string& path) const {
    return QDir::cleanPath(QFileInfo(file).dir().absoluteFilePath(QString::fromStdString(path).replace('\\', '/')));
}

Record::Record(const Json& json, Place place) : json_(&json), place_(std::move(place)) {
    if (!json.is_object()) {
        fail(fmt::format("an object was expected, not {}", excerptOf(json)));
    }
}

const Json* Record::find(const char* key) const {
    if (const auto member = json_->find(key); member != json_->end()) {
        return member->is_null() ? nullptr : &*member;
    }
    for (auto member = json_->begin(); member != json_->end(); ++member) {
        if (isMisspeltKey(member.key(), key)) {
            fail(fmt::format("unknown key \"{}\"; did you mean \"{}\"?", member.key(), key));
        }
    }
    return nullptr;
}

std::string Record::text(const char* key) const {
    const Json* value = find(key);
    return value == nullptr ? "" : value->is_string() ? value->get<std::string>() : value->dump();
}

std::string Record::keyword(const char* key) const {
    return QByteArray::fromStdString(text(key)).toLower().toStdString();
}

bool Record::flag(const char* key, bool missing) const {
    const std::string value = keyword(key);
    if (!value.empty() && value != "0" && value != "1" && value != "true" && value != "false") {
        fail(fmt::format("\"{}\" must be true or false, not {}", key, excerptOf(*find(key))));
    }
    return value.empty() ? missing : value == "1" || value == "true";
}

double Record::number(const char* key, std::optional<double> missing) const {
    const Json* value = find(key);
    if (value == nullptr) {
        if (!missing) {
            fail(fmt::format("\"{}\" is missing", key));
        }
        return *missing;
    }
    bool isNumber = value->is_number();
    const double result = isNumber ? value->get<double>() : QByteArray::fromStdString(text(key)).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(result)) {
        fail(fmt::format("\"{}\" must be a number, not {}", key, excerptOf(*value)));
    }
    return result;
}

int Record::integer(const char* key, int least, int greatest, std::optional<int> missing) const {
    const double value = number(key, missing);
    if (value != std::floor(value) || value < least || value > greatest) {
        fail(fmt::format("\"{}\" must be a whole number from {} to {}, not {}", key, least, greatest, value));
    }
    return static_cast<int>(value);
}

QPointF Record::pair(const char* key) const {
    const Json* list = find(key);
    const auto isInRange = [](const Json& entry) {
        return entry.is_number() && std::abs(entry.get<double>()) <= limits::coordinate;
    };
    if (list == nullptr || !list->is_array() || list->size() != 2 || !isInRange((*list)[0]) || !isInRange((*list)[1])) {
        fail(fmt::format("\"{}\" must be two numbers within {} of 0", key, limits::coordinate));
    }
    return {(*list)[0].get<double>(), (*list)[1].get<double>()};
}

Record Record::record(const char* key) const {
    if (find(key) == nullptr) {
        fail(fmt::format("\"{}\" is missing", key));
    }
    return {*find(key), place_};
}

std::vector<Record> Record::records(const char* key) const {
    std::vector<Record> all;
    if (const Json* list = find(key)) {
        if (!list->is_array()) {
            fail(fmt::format("\"{}\" must be a list, not {}", key, excerptOf(*list)));
        }
        all.reserve(list->size());
        for (const Json& entry : *list) {
            all.emplace_back(entry, place_);
        }
    }
    return all;
}

} // namespace warren::maps
