#pragma once

#include "document/document.h"
#include "world/visit.h"

namespace populace {

/// The recorded visitors and stand-ins that enter every play of a document. They are stored in a
/// visit file beside its world.
class ScriptedVisitors : public QObject {
    Q_OBJECT
public:
    explicit ScriptedVisitors(Document& document);

    const Visit& visit() const { return visit_; }

    /// Adds a visitor under a free id that starts with `stem`, and returns that id.
    std::string add(ScriptedVisitor visitor, const std::string& stem);
    /// Adds a visitor that stands at a point, and watches the selected inhabitant or else the
    /// nearest performer.
    void addStandIn(const Vec3& point, float heading);
    /// An empty id removes all of them.
    void removeVisitor(const std::string& id);

Q_SIGNALS:
    void changed();
    void messagePosted(const QString& message);

private:
    std::filesystem::path file() const;
    void load();
    void store();

    Document& document_;
    Visit visit_;
    bool unreadable_ = false; ///< If so, the file is never overwritten.
};

} // namespace populace
