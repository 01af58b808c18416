#include "core/store/run_lock.h"

#include <fcntl.h>

#include <QFileInfo>
#include <cerrno>

#include "core/support/messages.h"

namespace seula {
namespace {

QString lockPath(const QString& database) { return QFileInfo(database).canonicalFilePath() + "-lock"; }

struct flock byteOf(CampaignId id) {
  return {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = id, .l_len = 1};
}

}  // namespace

RunLock::RunLock(const QString& database, CampaignId id) : file_(lockPath(database)) {
  if (!file_.open(QIODevice::ReadWrite)) fail(Text::tr("%1: %2"), file_.fileName(), file_.errorString());
  struct flock range = byteOf(id);
  if (fcntl(file_.handle(), F_OFD_SETLK, &range) == 0) return;
  if (errno == EAGAIN) fail(Text::tr("Campaign %1 is running."), id);
  fail(Text::tr("%1: %2"), file_.fileName(), qt_error_string(errno));
}

bool RunLock::isHeld(const QString& database, CampaignId id) {
  QFile file(lockPath(database));
  struct flock range = byteOf(id);
  return file.open(QIODevice::ReadOnly) && fcntl(file.handle(), F_OFD_GETLK, &range) == 0 &&
         range.l_type != F_UNLCK;
}

}  // namespace seula
