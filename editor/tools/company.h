#pragma once

#include "document/document.h"
#include "world/visit.h"

namespace populace {

/// The recorded visitors and stand-ins who come into every play of a document. They are kept in a
/// visit file beside its world.
class ScriptedVisitors : public QObject {
    Q_OBJECT
public:
    explicit ScriptedVisitors(Document& document);

    const Visit& visit() const { return visit_; }

    /// Under a free id that starts with `stem`, which it returns.
    std::string add(ScriptedVisitor visitor, const std::string& stem);
    /// One who stands at a point, and watches the selected inhabitant or else the nearest
    /// performer.
    void addStandIn(const Vec3& point, float heading);
    /// With no id, all of them.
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
    bool unreadable_ = false; ///< Its file is then never written over.
};

} // namespace populace
