#include "editor/playtest/play_prompts.h"

#include "core/play/play_wording.h"
#include "editor/drawing/printable.h"

namespace warren {
namespace {

using PlayPhase = PlaySession::Phase;

bool wouldWork(Playtest copy, PlayMove::Kind kind) {
    return copy.play({kind}).isDone;
}

QString stepsInWords(int steps) {
    return steps == 1 ? QObject::tr("1 step") : QObject::tr("%1 steps").arg(steps);
}

std::vector<KeyHint> hintsWhilePlaying(const PlaySession& session) {
    const Playtest& playtest = *session.playtest();
    const Position party = playtest.game().party;
    std::vector<KeyHint> hints{{"WASD", QObject::tr("Walk")},
                               {"E", QObject::tr("Use"), wouldWork(playtest, PlayMove::Kind::Use)},
                               {"F", QObject::tr("Pick up"), wouldWork(playtest, PlayMove::Kind::PickUp)}};
    const auto heavyKinds = std::ranges::count_if(
        playtest.inventory(), [&](const auto& carried) { return playtest.dungeon().items[carried.first].heavy; });
    if (heavyKinds > 0) {
        hints.push_back({"Q", QObject::tr("Drop"), wouldWork(playtest, PlayMove::Kind::Drop)});
    }
    if (heavyKinds > 1) {
        hints.push_back({"C", QObject::tr("Choose")});
    }
    if (const auto arrival = playtest.stairsFrom(party)) {
        hints.push_back({"T", arrival->floor > party.floor ? QObject::tr("Go down") : QObject::tr("Go up"), true});
    }
    if (std::ranges::contains(playtest.game().monsters, party.floor, &Position::floor)) {
        const bool isLuring = playtest.game().isLuring;
        hints.push_back({"L", isLuring ? QObject::tr("Stop luring") : QObject::tr("Lure"), isLuring});
    }
    return hints;
}

} // namespace

std::vector<KeyHint> keyHints(const PlaySession& session) {
    if (session.phase() == PlayPhase::Watching) {
        return {{"N", QObject::tr("Skip ahead")}, {"Esc", QObject::tr("Take over")}};
    }
    const bool isOver = session.phase() != PlayPhase::Playing;
    std::vector<KeyHint> hints = isOver ? std::vector<KeyHint>() : hintsWhilePlaying(session);
    hints.push_back({"Z", QObject::tr("Take back")});
    hints.push_back({"R", QObject::tr("Restart"), isOver || (session.isOutOfDate() && session.isLatestPlayable())});
    hints.push_back({"Esc", QObject::tr("Leave")});
    return hints;
}

QString whereabouts(const PlaySession& session) {
    const Playtest& playtest = *session.playtest();
    const Position party = playtest.game().party;
    const FloorScene& scene = session.generated().scenes[party.floor];
    const std::uint32_t room = playtest.tiles(party.floor).at(party.at).room;
    QStringList parts{scene.floor().rooms[room].isCorridor ? QObject::tr("Corridor") : scene.rooms()[room].name};
    if (const std::size_t floors = playtest.dungeon().floors.size(); floors > 1) {
        parts << QObject::tr("%1, floor %2 of %3")
                     .arg(printable(scene.floor().graph->id.text()), QString::number(party.floor + 1),
                          QString::number(floors));
    }
    return (parts << stepsInWords(session.steps())).join(QStringLiteral(" · "));
}

QString playBanner(const PlaySession& session) {
    if (session.phase() == PlayPhase::Watching) {
        const RouteReplay& replay = session.replay();
        return QObject::tr("%1, step %2 of %3: %4.")
            .arg(session.watched() == RouteKind::Winning ? QObject::tr("Winning route") : QObject::tr("Fatal route"),
                 QString::number(replay.step() + 1), QString::number(replay.route().size()),
                 printable(phraseOf(session.playtest()->dungeon(), replay.route()[replay.step()].action)));
    }
    if (!session.isOutOfDate()) {
        return {};
    }
    return session.isLatestPlayable()
               ? QObject::tr("The project has changed, and this is the old dungeon. Press R to play the new one.")
               : QObject::tr("The project has changed and cannot be played now. This is the old dungeon.");
}

std::optional<Ending> endingOf(const PlaySession& session) {
    const Playtest& playtest = *session.playtest();
    if (session.phase() == PlayPhase::Stranded) {
        const Action last = session.generated().outcome.reach->fatal.back().action;
        return Ending{QObject::tr("The party is stranded"),
                      QObject::tr("It chose to %1. Now the goal cannot be reached.")
                          .arg(printable(phraseOf(playtest.dungeon(), last)))};
    }
    if (session.phase() != PlayPhase::Won) {
        return std::nullopt;
    }
    QString detail = QObject::tr("You reached the goal in %1.").arg(stepsInWords(session.steps()));
    if (const auto loot = std::ranges::count(playtest.dungeon().fixtures, FixtureKind::Loot,
                                             [](const PlacedFixture& fixture) { return fixture.what.kind; });
        loot > 0) {
        detail += ' ' + QObject::tr("Loot: %1 of %2.").arg(playtest.lootTaken()).arg(loot);
    }
    return Ending{QObject::tr("Dungeon finished"), detail, true};
}

PlayMove moveForUse(const Playtest& playtest) {
    for (const PlayMove::Kind kind : {PlayMove::Kind::Use, PlayMove::Kind::PickUp, PlayMove::Kind::Stairs}) {
        if (wouldWork(playtest, kind)) {
            return {kind};
        }
    }
    return {PlayMove::Kind::Use};
}

} // namespace warren
