#pragma once

#include "editor/generation/latest_job.h"
#include "editor/playtest/play_session.h"
#include "editor/walk/view_cache.h"

namespace warren {

/// The session's game, played from scene to scene. It knows no widget.
class Walker : public QObject {
    Q_OBJECT

public:
    Walker(PlaySession& session, QObject* parent);

    /// Scenes are worked out, and the session is viewed, only while it is active.
    void setActive(bool isActive);
    /// For when a tileset's image has changed.
    void reload();

    PlaySession& session() const { return session_; }
    /// False with no game, and while its scenes are being worked out. All that follows needs it.
    bool isReady() const { return scene_ != none; }
    const std::shared_ptr<const WalkWorld>& world() const { return world_; }
    std::uint32_t sceneIndex() const { return scene_; }
    const Scene& scene() const { return world_->scenes.scenes[scene_]; }
    Facing facing() const { return session_.playtest()->game().facing; }

    /// Clockwise.
    void turn(int quarters);
    void click(std::uint32_t hotspot);
    /// For a key that found nothing to act on: says so, and which way to turn.
    void explainNoWayOn();
    void explainNothingToUse();

    /// Whether it takes clicks now.
    bool offers(std::uint32_t hotspot) const;
    /// A secret door that has not been found. It takes a click, but nothing points it out.
    bool isSecret(std::uint32_t hotspot) const;
    /// Whether a click would use something, and not only go somewhere or look.
    bool isDeed(std::uint32_t hotspot) const;
    /// What a click would do, as plain text.
    QString labelOf(std::uint32_t hotspot) const;

signals:
    void changed();

private:
    void followSession();
    /// Adds the sides that have a marked hotspot which `suits`.
    void refuse(const QString& cause, const std::function<bool(std::uint32_t)>& suits);
    QString labelOfDoor(const Hotspot& hotspot) const;
    QString labelOfFixture(std::uint32_t hotspot) const;

    PlaySession& session_;
    bool isActive_ = false;
    /// What `world_` was, or is being, made from.
    std::shared_ptr<const Dungeon> dungeon_;
    std::shared_ptr<const WalkWorld> world_;
    std::uint32_t scene_ = none;
    LatestJob job_;
};

} // namespace warren
