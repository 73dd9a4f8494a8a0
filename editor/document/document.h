#pragma once

#include "document/layout.h"
#include "world/history.h"

#include <QObject>

namespace populace {

/// An entity, or one member of a population.
struct Selection {
    Handle handle;
    std::uint32_t member = 0;

    bool operator==(const Selection&) const = default;
};

/// The selection that an inhabitant's or an entity's id stands for, and the other way round.
std::optional<Selection> selectionOf(const World& world, const std::string& id);
std::string idOf(const World& world, const Selection& selection);

/// The open project with its history and selection. It only holds them and signals their changes.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(const Plugins& plugins);

    const Project& project() const { return project_; }
    const World& world() const { return project_.world; }
    const Plugins& plugins() const { return plugins_; }
    const History& history() const { return history_; }
    /// Worked out when first asked for after a change.
    const Layout& layout() const;
    Diagnostics problems() const;

    /// Whether it differs from its file.
    bool modified() const { return unsaved_ == Unsaved::Yes || history_.modified(); }

    enum class Unsaved : bool { No, Yes };
    void replace(Project project, Unsaved unsaved = Unsaved::No);
    /// Its file has changed, so no undo can bring it back to what is saved.
    void partFromFile() { unsaved_ = Unsaved::Yes; }
    Status save(const std::filesystem::path& file);

    /// A transaction that fails changes nothing, and is signalled as `refused`.
    bool commit(const Transaction& transaction, History::Gesture gesture = 0);
    History::Gesture beginGesture() { return ++gestures_; }
    void cancel(History::Gesture gesture);
    void undo();
    void redo();

    /// With nothing else selected, the world's own settings are.
    const Selection& selection() const { return selection_; }
    void select(const Selection& selection);

Q_SIGNALS:
    /// `solid` says whether the ground, a wall, a prop or an emitter may be among the changes.
    void changed(bool solid);
    void replaced();
    void saved();
    void selectionChanged();
    void refused(const QString& reason);

private:
    void announce(const Transaction& done);

    const Plugins& plugins_;
    Project project_;
    History history_;
    Unsaved unsaved_ = Unsaved::No;
    History::Gesture gestures_ = 0;
    Selection selection_;
    Assets assetsByFile_;
    Diagnostics assetProblems_;
    mutable std::optional<Layout> layout_;
};

} // namespace populace
