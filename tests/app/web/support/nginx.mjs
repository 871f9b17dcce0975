// Debian's nginx with its stock media types, serving one folder to this machine alone.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

/** @returns {Promise<number>} A port that nothing listens on now. */
export async function findFreePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/**
 * Waits until a server that has just been started answers.
 * @param {import('node:child_process').ChildProcess} server
 * @param {string} url
 */
export async function waitForServer(server, url) {
  await once(server, 'spawn');
  while (!(await fetch(url).catch(() => undefined))) {
    if (server.exitCode !== null) throw new Error(`${server.spawnfile} did not start`);
    await setTimeout(20);
  }
}

/**
 * What it says of HTTP is what Debian's nginx.conf and default site say. The rest lets any user run it.
 * @param {string} root
 * @param {number} port
 * @returns {string}
 */
function configure(root, port) {
  const temporaryPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  return `
    daemon off; master_process off; pid nginx.pid;
    ${process.getuid() === 0 ? `user ${userInfo().username};` : ''}
    events {}
    http {
      include /etc/nginx/mime.types;
      default_type application/octet-stream;
      sendfile on; tcp_nopush on; gzip on;
      access_log off; ${temporaryPaths.join(' ')}
      server {
        listen 127.0.0.1:${port};
        root "${root}";
        index index.html;
        location / { try_files $uri $uri/ =404; }
      }
    }`;
}

/**
 * @param {string} root The folder to serve.
 * @returns {Promise<{ url: string, freeze: () => void, thaw: () => void, stop: () => Promise<void> }>}
 *   While it is frozen, it takes connections and never answers, as a stalled network does.
 */
export async function startNginx(root) {
  const home = await mkdtemp(join(tmpdir(), 'faunakit-nginx-'));
  const port = await findFreePort();
  await writeFile(join(home, 'nginx.conf'), configure(root, port));
  const nginx = spawn('/usr/sbin/nginx', ['-p', home, '-c', 'nginx.conf', '-e', 'error.log'], { stdio: 'ignore' });
  const exited = once(nginx, 'exit');
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(nginx, url);
  return {
    url,
    freeze: () => nginx.kill('SIGSTOP'),
    thaw: () => nginx.kill('SIGCONT'),
    async stop() {
      nginx.kill('SIGKILL');
      await exited;
      await rm(home, { recursive: true, force: true });
    },
  };
}
