#pragma once

#include "document/document.h"

#include <QAbstractItemModel>

namespace populace {

/// Which entities the outliner lists.
struct OutlineFilter {
    enum class Flag : std::uint8_t { Any, Hidden, Locked };

    QString text;             ///< Part of its name, or of its folder's.
    std::optional<Kind> kind; ///< With none, all but imported files, which the library lists.
    Flag flag = Flag::Any;

    bool isOn() const { return !text.isEmpty() || kind || flag != Flag::Any; }
};

/// The outliner's tree model: a row for the world, then the folders, and then a heading for each
/// kind of entity that is in no folder.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Hidden, Locked, Columns };

    /// A folder, or a kind's heading.
    struct Branch {
        Kind kind = Kind::Settings;
        std::string folder;
        std::vector<Handle> handles;

        bool operator==(const Branch&) const = default;
    };

    explicit OutlineModel(Document& document, QObject* parent = nullptr);

    const OutlineFilter& filter() const { return filter_; }
    void setFilter(OutlineFilter filter);

    /// None for a branch.
    std::optional<Handle> handleAt(const QModelIndex& index) const;
    /// The branch that a row is, or is in.
    const Branch& branchAt(const QModelIndex& index) const;
    /// What a row stands for: its entity, all that a folder holds, or for a heading nothing.
    Selections selectionsAt(const QModelIndex& index) const;
    /// Invalid if it is not listed.
    QModelIndex indexOf(Handle handle) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return Columns; }
    QVariant data(const QModelIndex& index, int role) const override;
    /// Setting the name column renames the entity or the folder. The flag columns take a `bool`,
    /// under the same role.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    void refresh();
    bool passes(Handle handle, const Record& record) const;
    QString nameOf(const QModelIndex& index) const;

    Document& document_;
    OutlineFilter filter_;
    std::vector<Branch> branches_;
};

} // namespace populace
