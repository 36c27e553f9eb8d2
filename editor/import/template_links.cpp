#include "editor/import/template_links.h"

#include "core/import/add_rooms.h"
#include "core/import/source_digest.h"
#include "core/problems/wording.h"
#include "editor/files/file_keeper.h"
#include "editor/forms/qt_text.h"
#include "editor/map_files/read_map.h"

#include <QApplication>
#include <QDir>

namespace warren {
namespace {

/// Long enough for the map editor to finish writing.
constexpr std::chrono::milliseconds linkDelay{200};

std::pair<QDateTime, qint64> stampOf(const QString& path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

RoomResult linkedRoom(const std::expected<SourceMap, FileError>& map, const TemplateSource& source) {
    if (!map) {
        return std::unexpected(map.error().message());
    }
    const std::string file = QDir::toNativeSeparators(qtText(source.file)).toStdString();
    const auto level = std::ranges::find(map->levels, source.level, &SourceLevel::key);
    if (level == map->levels.end()) {
        return std::unexpected(file + " no longer has its level");
    }
    return roomOf(*map, *level, source.walls).transform_error([&](const std::string& why) {
        return fmt::format("{} is no room: {}", file, why);
    });
}

} // namespace

TemplateLinks::TemplateLinks(Workbench& workbench) : QObject(&workbench), workbench_(workbench) {
    timer_.setSingleShot(true);
    timer_.setInterval(linkDelay);
    connect(&timer_, &QTimer::timeout, this, &TemplateLinks::checkDisk);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &timer_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!timer_.isActive()) {
            timer_.start();
        }
    });
    connect(&workbench.document(), &Document::committedChanged, this, &TemplateLinks::followProject);
    connect(workbench.service<FileKeeper>(), &FileKeeper::opened, this, [this] {
        links_.clear();
        digests_.clear();
        followProject();
    });
}

void TemplateLinks::followProject() {
    Links links;
    bool isSettled = false;
    for (const Shared<RoomTemplate>& room : workbench_.document().committed().templates) {
        if (const auto& source = room->source; source && source->linked) {
            links[room->id] = {source->file, source->level, true, source->walls};
            isSettled = isSettled || (held_.contains(room->id) && held_.at(room->id) != source->digest);
        }
    }
    if (links != links_ || isSettled) {
        links_ = std::move(links);
        std::erase_if(digests_, [this](const auto& entry) { return !links_.contains(entry.first); });
        stamps_.clear();
        checkDisk();
    }
}

TemplateLinks::Reloads TemplateLinks::readAll(const Links& links) {
    Reloads reloads;
    std::map<std::string, std::expected<SourceMap, FileError>> maps;
    for (const auto& [id, source] : links) {
        if (!maps.contains(source.file)) {
            const QString path = qtText(source.file);
            // Taken first, so that a save during the reading still counts as a change.
            reloads.stamps.try_emplace(path, stampOf(path));
            QStringList files;
            maps[source.file] = readMap(path, &files);
            for (const QString& file : files) {
                reloads.stamps.try_emplace(file, stampOf(file));
            }
        }
        reloads.rooms[id] = linkedRoom(maps.at(source.file), source);
    }
    return reloads;
}

void TemplateLinks::checkDisk() {
    watch();
    const auto isUnchanged = [](const auto& entry) { return stampOf(entry.first) == entry.second; };
    if (stamps_.empty() || !std::ranges::all_of(stamps_, isUnchanged)) {
        job_.start([links = links_](const Control&) { return readAll(links); },
                   [this](Reloads reloads) { take(std::move(reloads)); });
    }
}

void TemplateLinks::take(Reloads reloads) {
    Document& document = workbench_.document();
    const Canvas* canvas = workbench_.currentCanvas();
    if (document.hasDraft() || (canvas != nullptr && canvas->hasGesture()) || QApplication::activeModalWidget()) {
        timer_.start();
        return;
    }
    Project project = document.committed();
    Problems problems;
    std::vector<TemplateId> reloaded;
    QStringList notices;
    const auto holdBack = [&](const char* code, const TemplateId& id, const std::string& why) {
        problems.push_back({code,
                            Severity::Warning,
                            fmt::format("Template {} stays as it was, since {}", id, why),
                            {Subject::of(id)}});
        if (!std::ranges::contains(problems_, problems.back())) {
            notices << qtText(problems.back().message);
        }
    };
    held_.clear();
    for (auto& [id, room] : reloads.rooms) {
        if (!room) {
            holdBack("link_broken", id, "its map cannot be imported. " + room.error());
            continue;
        }
        room->room.source->linked = true;
        const std::string digest = room->room.source->digest;
        const TemplateSource last = *findById(project.templates, id)->source;
        if (digests_[id] != digest && !isSameReading(last, *room->room.source)) {
            Project updated = project;
            if (const auto lost = updateTemplate(updated, id, std::move(*room)); !lost.empty()) {
                holdBack("link_clash", id,
                         fmt::format("its map would replace your edits to its {}. To let it, use Import Again.",
                                     listed(lost)));
                held_[id] = last.digest;
                digests_.erase(id);
                continue;
            }
            project = std::move(updated);
            reloaded.push_back(id);
        }
        digests_[id] = digest;
    }
    if (!reloaded.empty()) {
        document.apply("Reload Linked Map", std::move(project));
        workbench_.notify(qtText(fmt::format("Reloaded {}, whose map changed.", listed(reloaded))));
    }
    if (!notices.isEmpty()) {
        workbench_.notify(notices.back());
    }
    problems_ = problems;
    workbench_.setProblems("links", std::move(problems));
    stamps_ = std::move(reloads.stamps);
    watch();
    if (!stamps_.empty()) {
        timer_.start();
    }
    emit checked();
}

void TemplateLinks::watch() {
    // A program that saves by replacing a file ends the watch on it, so its folder is watched too.
    QSet<QString> wanted;
    for (const auto& [path, stamp] : stamps_) {
        wanted << path << QFileInfo(path).absolutePath();
    }
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        if (!wanted.remove(path)) {
            watcher_.removePath(path);
        }
    }
    for (const QString& path : wanted) {
        if (QFileInfo::exists(path)) {
            watcher_.addPath(path);
        }
    }
}

} // namespace warren
