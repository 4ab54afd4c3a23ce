#include "window/panels/trace_list.h"

#include "base/strings.h"
#include "import/spans/span_times.h"
#include "language/language.h"
#include "window/files/file_actions.h"

#include <QAbstractTableModel>
#include <QHeaderView>

namespace lightcone {

class TraceList::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void list(const QList<RunSummary>& summaries) {
        beginResetModel();
        summaries_ = summaries;
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(summaries_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 4; }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        const QStringList titles{"#", Tr::tr("Root span"), Tr::tr("Duration"), Tr::tr("Errors")};
        return role == Qt::DisplayRole ? titles.value(section) : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const RunSummary& summary = summaries_[index.row()];
        const QString root = printable(summary.root.left(200));
        if (role == Qt::ToolTipRole) {
            return "<p>" + root.toHtmlEscaped() + "<br>" + summary.id.left(200).toHtmlEscaped() + "</p>";
        }
        const QStringList cells{asText(index.row() + 1), root,
                                spans::lengthText(std::chrono::round<std::chrono::microseconds>(summary.duration)),
                                summary.errors > 0 ? asText(summary.errors) : QString()};
        return role == Qt::DisplayRole ? cells.value(index.column()) : QVariant();
    }

private:
    QList<RunSummary> summaries_;
};

TraceList::TraceList(Editor& editor, FileActions& files) : model_(new Model(this)) {
    setObjectName("traces");
    setModel(model_);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setMinimumHeight(170);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(20);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
    keepWorded(this, [this] { setAccessibleName(Tr::tr("Traces in this file")); });
    hide();
    editor.state().on(Change::Replaced, this, [this, &editor] { present(editor.document().provenance()); });
    const auto choose = [&editor, &files](const QModelIndex& index) {
        Source source = editor.document().provenance().source;
        if (index.row() + 1 != std::max(source.run, 1)) {
            source.run = index.row() + 1;
            files.open(source);
        }
    };
    connect(this, &QTreeView::clicked, this, choose);
    connect(this, &QTreeView::activated, this, choose);
}

void TraceList::present(const Provenance& provenance) {
    model_->list(provenance.summaries);
    setVisible(provenance.summaries.size() > 1 && provenance.source.canBeReadAgain());
    setCurrentIndex(model_->index(std::max(provenance.source.run, 1) - 1, 0));
}

} // namespace lightcone
