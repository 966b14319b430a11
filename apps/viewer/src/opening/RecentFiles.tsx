import { counted } from 'enfilade/combat';
import { useEffect, useState, type ReactNode } from 'preact/compat';
import { showAddress } from '../shell/address.ts';
import { branchesOf, recentFiles, type Recent } from './recent.ts';

/** The way back to the battles that this browser keeps, and to their branches. */
export function RecentFiles(): ReactNode {
  const [recent, setRecent] = useState<Recent>([]);
  useEffect(() => void recentFiles().then(setRecent), []);
  if (!recent.length) return null;
  return (
    <>
      <h2>Your battles</h2>
      <ul className="examples">
        {recent.map(([head, { file, played }]) => {
          const branches = branchesOf(head);
          const when = played && new Date(played).toLocaleString();
          const about = [branches && counted(branches, 'branch', 'branches'), when];
          return (
            <li key={head}>
              <a href={showAddress({ file: head })}>
                <strong>{file}</strong>
                <span className="about">{about.filter(Boolean).join(' · ')}</span>
              </a>
            </li>
          );
        })}
      </ul>
    </>
  );
}
