#pragma once

#include "document/document.h"

#include <QAbstractItemModel>

namespace populace {

/// The outliner's tree model: a row for the world, then a heading for each kind of entity in it,
/// with the entities as children.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Hidden, Locked, Columns };

    explicit OutlineModel(Document& document, QObject* parent = nullptr);

    /// The key of the flag that a column shows, or null if the entity has no such flag.
    static const std::string* flagKey(Handle handle, int column);

    /// None for a heading.
    std::optional<Handle> handleAt(const QModelIndex& index) const;
    QModelIndex indexOf(Handle handle) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return Columns; }
    QVariant data(const QModelIndex& index, int role) const override;
    /// Setting the name column renames the entity. The flag columns take a `bool`, under the same
    /// role.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Branch {
        Kind kind = Kind::Settings;
        std::vector<Handle> handles;

        bool operator==(const Branch&) const = default;
    };

    void refresh(Changes changes);
    QString nameOf(const QModelIndex& index) const;

    Document& document_;
    std::vector<Branch> branches_;
};

} // namespace populace
