#include "editor/sweep/sweep_session.h"

#include "core/pipeline/same_input.h"

#include <QThread>

#include <mutex>

namespace warren {

/// What the workers have done since the GUI thread last looked.
struct SweepSession::Inbox {
    std::mutex mutex;
    std::optional<Generator> generator;
    SweepSummary summary;
    std::vector<SeedEntry> entries;
    std::vector<Layout> slowLayouts;
};

struct SweepSession::Job {
    Project project;
    Registry registry;
    std::vector<SeedRange> ranges;
    std::shared_ptr<Inbox> inbox;

    /// Gives what went wrong, if anything did.
    QString operator()(const Control& control) const {
        try {
            run(control);
            return {};
        } catch (const std::exception& error) {
            return QString::fromUtf8(error.what());
        }
    }

    void run(const Control& control) const {
        const Generator generator(project, registry);
        {
            const std::lock_guard lock(inbox->mutex);
            inbox->generator = generator;
        }
        // A quicker seed is simply laid out again when its thumbnail comes into view.
        const auto isSlow = [](const SeedRun& run) { return run.layoutMilliseconds > 10; };
        const auto onRun = [&](const SeedRun& run) {
            SeedEntry entry = entryFor(run, project.templates.size());
            const std::lock_guard lock(inbox->mutex);
            inbox->summary.add(run);
            inbox->entries.push_back(std::move(entry));
            if (isSlow(run)) {
                inbox->slowLayouts.push_back(run.outcome.layout);
            }
        };
        // One core is left to the window and the preview.
        const auto jobs = static_cast<unsigned>(std::max(1, QThread::idealThreadCount() - 1));
        for (auto range = ranges.begin(); range != ranges.end() && !control.isCancelled(); ++range) {
            sweep(generator, *range, jobs, control, onRun, isSlow);
        }
    }
};

SweepSession::SweepSession(Document& document, Registry registry, QObject* parent)
    : QObject(parent), document_(document), registry_(std::move(registry)) {
    collector_.setInterval(100);
    connect(&collector_, &QTimer::timeout, this, [this] {
        collect();
        emit changed();
    });
    connect(&document, &Document::changed, this, [this](const ChangeSet& changes) {
        if (changes.opened) {
            clear();
            setFilter({});
        }
    });
    connect(&document, &Document::committedChanged, this, &SweepSession::followProject);
}

SweepSession::~SweepSession() = default;

void SweepSession::start(std::vector<SeedRange> ranges) {
    if (ranges.empty()) {
        return;
    }
    clear();
    swept_ = document_.committed();
    ranges_ = std::move(ranges);
    for (const SeedRange range : ranges_) {
        seedsWanted_ += static_cast<std::uint64_t>(range.last) - static_cast<std::uint64_t>(range.first) + 1;
    }
    summary_ = SweepSummary(swept_);
    inbox_ = std::make_shared<Inbox>();
    inbox_->summary = summary_;
    state_ = State::Running;
    sinceStart_ = {};
    job_.start(Job{swept_, registry_, ranges_, inbox_}, [this](const QString& fault) {
        fault_ = fault;
        end(fault.isEmpty() ? State::Finished : State::Cancelled);
    });
    collector_.start();
    emit relisted();
    emit changed();
}

void SweepSession::cancel() {
    if (state_ == State::Running) {
        job_.cancel();
        end(State::Cancelled);
    }
}

void SweepSession::setFilter(const SeedFilter& filter) {
    seeds_.setFilter(filter);
    emit relisted();
    emit changed();
}

void SweepSession::setOrder(const SeedOrder& order) {
    seeds_.setOrder(order);
    emit relisted();
    emit changed();
}

void SweepSession::toggleStar(Seed seed) {
    document_.apply(seeds_.isStarred(seed) ? tr("Unstar Seed") : tr("Star Seed"),
                    withStarToggled(document_.committed(), seed));
}

void SweepSession::clear() {
    job_.cancel();
    collector_.stop();
    inbox_.reset();
    ranges_.clear();
    state_ = State::Empty;
    isStale_ = false;
    seedsWanted_ = 0;
    milliseconds_ = 0;
    fault_.clear();
    summary_ = {};
    seeds_.clear();
    thumbnails_.clear();
}

void SweepSession::followProject() {
    seeds_.setStarred(document_.committed().starred);
    // The preview draws these, but nothing here shows them.
    swept_.name = document_.committed().name;
    swept_.tilesets = document_.committed().tilesets;
    swept_.themes = document_.committed().themes;
    isStale_ = state_ != State::Empty && !isSameInput(swept_, document_.committed());
    emit changed();
}

void SweepSession::collect() {
    std::vector<SeedEntry> entries;
    std::vector<Layout> layouts;
    {
        const std::lock_guard lock(inbox_->mutex);
        if (inbox_->generator) {
            thumbnails_.setGenerator(*std::exchange(inbox_->generator, std::nullopt));
        }
        summary_ = inbox_->summary;
        entries.swap(inbox_->entries);
        layouts.swap(inbox_->slowLayouts);
    }
    seeds_.append(std::move(entries));
    for (Layout& layout : layouts) {
        thumbnails_.keep(std::move(layout));
    }
    milliseconds_ = sinceStart_.milliseconds();
}

void SweepSession::end(State state) {
    collector_.stop();
    collect();
    inbox_.reset();
    state_ = state;
    emit changed();
}

} // namespace warren
