#pragma once

#include "editor/generation/generated.h"

#include <QObject>
#include <QThreadPool>

namespace warren {

/// Keeps a floor generated for the latest project, on worker threads. Use it from the GUI thread; it never blocks.
class GenerationController : public QObject {
    Q_OBJECT

public:
    /// `Cancelled` lasts until the next run.
    enum class State : std::uint8_t { Idle, Running, Cancelled };

    explicit GenerationController(QObject* parent = nullptr, Registry registry = {},
                                  LayOut layOut = &Generator::generate);
    /// Stops the work and waits for it.
    ~GenerationController() override;

    /// Starts a run, unless the project would give what the last one does.
    void setProject(const Project& project);
    /// Runs again whatever has changed.
    void regenerate();
    void cancel();
    /// Forgets every result, for when another project is opened.
    void clear();

    State state() const { return state_; }
    /// Of the current run; zero until it has taken a while.
    const Progress& progress() const { return progress_; }
    /// The last run to finish, found or not. Null before the first.
    const std::shared_ptr<const Generated>& latest() const { return latest_; }
    /// What maps draw: `latest` if it placed any rooms, even as partial floors, or else the last layout found.
    const std::shared_ptr<const Generated>& shown() const;
    /// `shown` is a whole layout of the project as it is now.
    bool isUpToDate() const { return state_ == State::Idle && latest_ && latest_->isFound(); }

signals:
    /// `state`, `latest` or `shown`.
    void changed();
    /// `latest` is new.
    void finished();
    void progressed();

private:
    void stopRun();
    void finish(std::shared_ptr<const Generated> result);

    Registry registry_;
    LayOut layOut_;
    std::optional<Project> project_;
    std::shared_ptr<const PreparedProject> prepared_;

    State state_ = State::Idle;
    Progress progress_;
    /// Whatever comes back under an older ticket is dropped.
    std::uint64_t ticket_ = 0;
    std::shared_ptr<std::atomic<bool>> stop_;
    std::shared_ptr<const Generated> latest_;
    std::shared_ptr<const Generated> lastFound_;
    QThreadPool pool_;
};

} // namespace warren
