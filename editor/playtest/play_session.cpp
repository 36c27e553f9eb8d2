#include "editor/playtest/play_session.h"

#include "core/pipeline/same_input.h"
#include "core/playtest/saved_game.h"
#include "editor/drawing/printable.h"
#include "editor/forms/qt_text.h"
#include "editor/host/files.h"

#include <QFileInfo>
#include <QSettings>

namespace warren {
namespace {

constexpr auto fogKey = "play/fog";
constexpr std::size_t mostMovesTakenBack = 500;

bool isPlayable(const std::shared_ptr<const Generated>& generated) {
    return generated && generated->outcome.dungeon && generated->outcome.dungeon->isPlayable();
}

bool isSameDungeon(const Generated& a, const Generated& b) {
    return &a == &b || (a.seed == b.seed && a.prepared && b.prepared &&
                        isSameInput(a.prepared->generator.project(), b.prepared->generator.project()));
}

PlaySession::Moves movesOf(PlayMove move) {
    return [move](Playtest& playtest) {
        const Position before = playtest.game().party;
        return ClickResult{playtest.play(move), playtest.game().party != before ? 1 : 0};
    };
}

} // namespace

PlaySession::PlaySession(GenerationController& controller, QObject* parent)
    : QObject(parent), controller_(controller), hasFog_(QSettings().value(fogKey, false).toBool()) {
    connect(&controller, &GenerationController::changed, this, &PlaySession::followController);
    connect(&replay_, &RouteReplay::moved, this, [this](PlayMove move) { apply(movesOf(move)); });
    connect(&replay_, &RouteReplay::ended, this, &PlaySession::finishRoute);
}

void PlaySession::addViewer() {
    ++viewers_;
    replay_.setPaused(false);
    followController();
}

void PlaySession::removeViewer() {
    replay_.setPaused(--viewers_ == 0);
}

PlaySession::Phase PlaySession::phase() const {
    if (!playtest_) {
        return Phase::NoGame;
    }
    if (playtest_->isWon()) {
        return Phase::Won;
    }
    if (replay_.isRunning()) {
        return Phase::Watching;
    }
    return isStranded_ ? Phase::Stranded : Phase::Playing;
}

QString PlaySession::whyNotPlayable() const {
    const auto& latest = controller_.latest();
    if (!latest) {
        return controller_.state() == GenerationController::State::Cancelled
                   ? tr("Generation was cancelled. Press F5 to generate a dungeon to play.")
                   : tr("Generating the dungeon…");
    }
    if (!latest->isFound()) {
        return tr("There is no dungeon to play, because the project does not generate.\nThe Problems panel says why.");
    }
    for (const FloorLayout& floor : latest->outcome.layout.floors) {
        const bool lacksStart = roomWithRole(*floor.graph, RoomRole::Start) == none;
        const bool lacksGoal = roomWithRole(*floor.graph, RoomRole::Goal) == none;
        if (lacksStart || lacksGoal) {
            const QString lacking = !lacksGoal    ? tr("a start room")
                                    : !lacksStart ? tr("a goal room")
                                                  : tr("a start room and a goal room");
            return tr("To be played, floor '%1' needs %2.\nOn the Graph page, select a room and press 1 to make it the "
                      "start or 2 to make it the goal.")
                .arg(qtText(floor.graph->id), lacking);
        }
    }
    return tr("There is nothing to play: each floor needs a start room and a goal room with floor to stand on.");
}

bool PlaySession::isLatestPlayable() const {
    return isPlayable(controller_.latest());
}

const std::shared_ptr<const Generated>& PlaySession::nextToPlay() const {
    return isLatestPlayable() ? controller_.latest() : played_;
}

void PlaySession::followController() {
    const auto& latest = controller_.latest();
    if (!latest) {
        // Another project was opened.
        begin(nullptr, std::nullopt, {});
    } else if (viewers_ > 0) {
        isOutOfDate_ = played_ && !isSameDungeon(*played_, *latest);
        if (!played_ || (isOutOfDate_ && (isUntouched_ || playtest_->isWon()))) {
            played_.reset();
            restart();
        } else {
            emit changed();
        }
    }
}

void PlaySession::begin(std::shared_ptr<const Generated> generated, std::optional<Playtest> playtest,
                        const QString& greeting, bool isUntouched) {
    replay_.stop();
    played_ = std::move(generated);
    playtest_ = std::move(playtest);
    history_.clear();
    steps_ = 0;
    isUntouched_ = isUntouched;
    isStranded_ = false;
    isOutOfDate_ = played_ && !isSameDungeon(*played_, *controller_.latest());
    emit began();
    tell(greeting);
}

void PlaySession::restart() {
    if (const auto& next = nextToPlay()) {
        const Dungeon& dungeon = *next->outcome.dungeon;
        const QString goal = printable(dungeon.layout.floors.back().graph->rooms[dungeon.goalRoom].id.text());
        begin(next, Playtest(next->outcome.dungeon),
              dungeon.floors.size() == 1
                  ? tr("Find the way to '%1'.").arg(goal)
                  : tr("Find the way down to '%1', on floor %2.").arg(goal, QString::number(dungeon.floors.size())));
    } else {
        begin(nullptr, std::nullopt, {});
    }
}

void PlaySession::tell(const QString& text, bool isGood) {
    message_ = {isGood, text.toStdString()};
    emit changed();
}

void PlaySession::setFog(bool hasFog) {
    hasFog_ = hasFog;
    QSettings().setValue(fogKey, hasFog);
    emit changed();
}

void PlaySession::play(PlayMove move) {
    play(movesOf(move));
}

void PlaySession::play(const Moves& moves) {
    if (playtest_ && !playtest_->isWon()) {
        if (replay_.isRunning()) {
            stopWatching();
        }
        isStranded_ = false;
        apply(moves);
    }
}

void PlaySession::faceAtStart(Facing facing) {
    if (isUntouched_ && !replay_.isRunning()) {
        Game game = playtest_->game();
        game.facing = facing;
        playtest_->resume(std::move(game));
    }
}

void PlaySession::apply(const Moves& moves) {
    Moment before{playtest_->game(), steps_};
    const ClickResult result = moves(*playtest_);
    const auto roomOf = [&](Position at) { return std::pair(at.floor, playtest_->tiles(at.floor).at(at.at).room); };
    const bool hasLeftRoom = roomOf(before.game.party) != roomOf(playtest_->game().party);
    steps_ += result.steps;
    if (playtest_->game() != before.game) {
        isUntouched_ = false;
        history_.push_back(std::move(before));
        if (history_.size() > mostMovesTakenBack) {
            history_.pop_front();
        }
    }
    // News stays up while the party is in the room, but a refusal is about where it stood.
    if (!result.message.empty() || !message_.isDone || hasLeftRoom) {
        message_ = {result.isDone, result.message};
    }
    emit changed();
}

std::uint32_t PlaySession::itemToDrop() const {
    const std::vector<Item>& items = playtest_->dungeon().items;
    for (const std::uint32_t offset : indexesOf(items)) {
        const auto item = static_cast<std::uint32_t>((chosenItem_ + offset) % items.size());
        if (items[item].heavy && playtest_->rules().carried(playtest_->game().state, item) > 0) {
            return item;
        }
    }
    return none;
}

void PlaySession::chooseNextItem() {
    chosenItem_ = itemToDrop() + 1;
    emit changed();
}

void PlaySession::takeBack() {
    if (canTakeBack()) {
        replay_.stop();
        isStranded_ = false;
        playtest_->resume(std::move(history_.back().game));
        steps_ = history_.back().steps;
        history_.pop_back();
        tell({});
    }
}

const Route* PlaySession::route(RouteKind kind) const {
    const auto& next = nextToPlay();
    if (!next || !next->outcome.reach) {
        return nullptr;
    }
    const Route& found = kind == RouteKind::Winning ? next->outcome.reach->winning : next->outcome.reach->fatal;
    return found.empty() ? nullptr : &found;
}

void PlaySession::watch(RouteKind kind) {
    if (route(kind) != nullptr) {
        restart();
        watched_ = kind;
        replay_.start(*playtest_, *route(kind));
        tell({});
    }
}

void PlaySession::stopWatching() {
    replay_.stop();
    tell(tr("You have the party."));
}

void PlaySession::finishRoute(bool isWhole) {
    isStranded_ = isWhole && watched_ == RouteKind::Fatal;
    if (isWhole) {
        emit changed();
    } else {
        tell(tr("The route cannot be followed any further."), false);
    }
}

std::expected<void, QString> PlaySession::save(const QString& path) {
    if (const auto written = writeFile(path, saveGame(*playtest_)); !written) {
        return std::unexpected(qtText(written.error().message()));
    }
    tell(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
    return {};
}

std::expected<void, QString> PlaySession::load(const QString& path) {
    const auto bytes = readFile(path);
    if (!bytes) {
        return std::unexpected(qtText(bytes.error().message()));
    }
    // After an edit, the game may belong to the dungeon on screen or to the one that the project now gives.
    std::string refusal;
    for (const auto& generated : {played_, nextToPlay()}) {
        Playtest playtest(generated->outcome.dungeon);
        auto game = loadGame(playtest, bytes->toStdString());
        if (game) {
            playtest.resume(std::move(*game));
            begin(generated, std::move(playtest), tr("Loaded %1.").arg(QFileInfo(path).fileName()), false);
            return {};
        }
        refusal = game.error();
        if (!isOutOfDate_) {
            break;
        }
    }
    return std::unexpected(qtText(refusal));
}

} // namespace warren
